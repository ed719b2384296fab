import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { line } from '../../../lambda/dialog/lines';
import {
  NUMERIC_SETTINGS,
  PRESET_NAMES,
  PRESETS,
  settingsProblem,
} from '../../../lambda/games/labyrinth/settings';
import type { NumericSetting, Settings } from '../../../lambda/games/labyrinth/settings';
import { word } from '../../../lambda/languages/catalogue';
import { english } from '../../../lambda/languages/en';
import { capital } from '../../../lambda/languages/en/words';
import type { Action } from '../protocol';
import { intent } from './actions';
import { SETTING_NAMES } from './names';
import { Switch } from './switch';

interface Props {
  readonly current: Settings;
  readonly locale: string;
  readonly onChoose: (action: Action) => void;
}

/** As typed, so that a half-written number isn't rewritten under the player's fingers. */
type Fields = Readonly<Record<NumericSetting, string>>;

function eachSetting<Value>(of: (name: NumericSetting) => Value): Record<NumericSetting, Value> {
  const entries = NUMERIC_SETTINGS.map((name) => [name, of(name)]);
  return Object.fromEntries(entries) as Record<NumericSetting, Value>;
}

const fieldsOf = (settings: Settings): Fields => eachSetting((name) => String(settings[name]));

export function SettingsForm({ current, onChoose }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [fields, setFields] = useState(fieldsOf(current));
  const [wrapping, setWrapping] = useState(current.wrapping);
  const numbers = eachSetting((name) => parseFloat(fields[name]));
  const problem = useMemo(() => settingsProblem({ ...numbers, wrapping }), [fields, wrapping]);
  const explanation = problem ? word([line('badSetting', problem)], english.messages) : [];

  function fill(preset: Settings): void {
    setFields(fieldsOf(preset));
    setWrapping(preset.wrapping);
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (problem) return form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
    const slots = { ...numbers, wrapping: wrapping ? 'on' : 'off' };
    onChoose(intent(`New dungeon, ${numbers.rows} by ${numbers.cols}`, 'LabyrinthIntent', slots));
  }

  return (
    <form class="settings" noValidate ref={form} onSubmit={submit}>
      <div class="choices" role="group" aria-label="Presets">
        {PRESET_NAMES.map((name) => (
          <button key={name} type="button" onClick={() => fill(PRESETS[name])}>
            {capital(name)}
          </button>
        ))}
      </div>
      <div class="fields">
        {NUMERIC_SETTINGS.map((name) => (
          <label key={name}>
            {SETTING_NAMES[name]}
            <input
              type="number"
              min={0}
              value={fields[name]}
              aria-invalid={problem?.setting === name}
              aria-describedby={problem?.setting === name ? 'setting-problem' : undefined}
              onInput={({ currentTarget: { value } }) =>
                setFields((others) => ({ ...others, [name]: value }))
              }
            />
          </label>
        ))}
        <Switch label="Wrapping" on={wrapping} onChange={setWrapping} />
      </div>
      <p id="setting-problem" class="problem" role="status">
        {explanation.filter((part) => typeof part === 'string').join(' ')}
      </p>
      <button class="primary">Make this dungeon</button>
    </form>
  );
}
