import type { Locale } from '../../lambda/languages/locales';
import { finished, STAGE } from './amazon';
import { Failure } from './report';
import type { Row } from './report';
import type { Skill } from './skill';

const MINUTES = 20;

/** Runs the tests that come before certification. It submits nothing. */
export async function checkValidation({ amazon, id }: Skill, locale: Locale): Promise<Row> {
  const job = await amazon.submitSkillValidationV1({ locales: [locale] }, id, STAGE);
  const { status, result } = await finished('the validation', MINUTES, () =>
    amazon.getSkillValidationsV1(id, job.id ?? '', STAGE, 'en-US'),
  );
  const { validations = [], error } = result ?? {};
  const unmet = validations.filter((each) => each.status === 'FAILED');
  if (validations.length === 0 || (status === 'FAILED' && unmet.length === 0)) {
    throw new Failure(
      `The validation couldn't run: ${error?.message ?? 'Amazon gave no reason'}`,
      'Try it in the console, under Certification, which may say more.',
    );
  }
  const required = unmet.filter(({ importance }) => importance !== 'RECOMMENDED');
  const details = [...new Set([...required, ...unmet])].map(
    ({ importance, title, description }) => `${importance}: ${title}. ${description}`,
  );
  const advice =
    'Mend these in skill-package/skill.json and deploy again, or in the console under Distribution.';
  return {
    locale,
    check: 'validation',
    result: `${validations.length - unmet.length} of ${validations.length} passed`,
    failed: required.length > 0,
    details: details.length > 0 ? [...details, advice] : [],
  };
}
