import { modelOf } from '../interaction-models/model-of';
import type { Utterances as Patterns } from '../interaction-models/utterances';
import { INTENTS } from '../lambda/dialog/intents';
import { loadLanguage } from '../lambda/languages';
import type { Locale } from '../lambda/languages/locales';
import type { DeviceOptions } from '../simulator/device';
import { buildIntent } from '../simulator/recogniser/intent';

const NO_SAMPLES = Object.fromEntries(
  Object.keys(INTENTS).map((intent) => [intent, [] as readonly string[]]),
) as Patterns['samples'];

/**
 * Enough for a device to send what buttons and keys mean. It understands no words: the sample
 * utterances are a fifth of the static site, so they wait until something is typed or spoken.
 */
export async function buttonInput(
  locale: Locale,
): Promise<Pick<DeviceOptions, 'locale' | 'recogniser'>> {
  const { choices } = await loadLanguage(locale);
  const { interactionModel } = modelOf(
    { invocationName: '', samples: NO_SAMPLES, choices },
    locale,
  );
  const model = interactionModel?.languageModel ?? {};
  return {
    locale,
    recogniser: {
      intent: (name, values) => buildIntent(model, name, values),
      recognise: () => buildIntent(model, 'AMAZON.FallbackIntent', {}),
      invocation: () => null,
    },
  };
}
