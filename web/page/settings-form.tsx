import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { line } from '../../lambda/dialog/lines';
import {
  NUMERIC_SETTINGS,
  PRESET_NAMES,
  PRESETS,
  settingsProblem,
} from '../../lambda/games/labyrinth/settings';
import type {
  NumericSetting,
  Settings,
  SettingsProblem,
} from '../../lambda/games/labyrinth/settings';
import { plainText } from '../../lambda/languages/catalogue';
import { sends } from './controls/control';
import type { Control } from './controls/control';
import { useLanguage } from './language';
import { Switch } from './switch';

interface Props {
  /** What the next dungeon would be made from. */
  readonly next: Settings;
  readonly choose: (control: Control) => void;
}

/** As typed, so that a half-written number isn't rewritten under the player's fingers. */
type Fields = Readonly<Record<NumericSetting, string>>;

function eachSetting<Value>(of: (name: NumericSetting) => Value): Record<NumericSetting, Value> {
  const entries = NUMERIC_SETTINGS.map((name) => [name, of(name)]);
  return Object.fromEntries(entries) as Record<NumericSetting, Value>;
}

const fieldsOf = (settings: Settings): Fields => eachSetting((name) => String(settings[name]));

/** The rules name one problem at a time, so each is mended in turn to find the next. */
function problemsOf(settings: Settings, found: readonly SettingsProblem[] = []): SettingsProblem[] {
  const problem = settingsProblem(settings);
  if (problem === null || found.some(({ setting }) => setting === problem.setting)) {
    return [...found];
  }
  const { setting, given, min, max } = problem;
  // A count that is made small, or a side that is kept large, puts no blame on later settings.
  const isSide = setting === 'rows' || setting === 'cols';
  const mended = isSide && !(given < min) ? Math.min(Math.ceil(given) || max, max) : min;
  return problemsOf({ ...settings, [setting]: mended }, [...found, problem]);
}

export function SettingsForm({ next, choose }: Props): VNode {
  const { page, messages } = useLanguage();
  const form = useRef<HTMLFormElement>(null);
  const [fields, setFields] = useState(fieldsOf(next));
  const [wrapping, setWrapping] = useState(next.wrapping);
  const numbers = eachSetting((name) => parseFloat(fields[name]));
  const problems = useMemo(() => problemsOf({ ...numbers, wrapping }), [fields, wrapping]);
  const isBad = (name: NumericSetting): boolean => problems.some(({ setting }) => setting === name);

  function fill(preset: Settings): void {
    setFields(fieldsOf(preset));
    setWrapping(preset.wrapping);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const firstBad = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (firstBad) return firstBad.focus();
    const slots = { ...numbers, wrapping: wrapping ? 'on' : 'off' };
    choose(sends(page.actions.makeDungeon({ ...numbers, wrapping }), 'LabyrinthIntent', slots));
  }

  return (
    <form class="settings" noValidate ref={form} onSubmit={submit}>
      <div class="choices" role="group" aria-label={page.menu.presets}>
        {PRESET_NAMES.map((name) => (
          <button key={name} type="button" onClick={() => fill(PRESETS[name])}>
            {page.menu.sizes[name]}
          </button>
        ))}
      </div>
      <div class="fields">
        {NUMERIC_SETTINGS.map((name) => (
          <label key={name}>
            {page.menu.field(name)}
            <input
              type="number"
              min={0}
              value={fields[name]}
              aria-invalid={isBad(name)}
              aria-describedby={isBad(name) ? `problem-${name}` : undefined}
              onInput={({ currentTarget: { value } }) =>
                setFields((others) => ({ ...others, [name]: value }))
              }
            />
          </label>
        ))}
        <Switch label={page.menu.wrapping} on={wrapping} onChange={setWrapping} />
      </div>
      <div class="problem" role="status">
        {problems.map((problem) => (
          <p key={problem.setting} id={`problem-${problem.setting}`}>
            {plainText(line('labyrinth.badSetting', problem), messages)}
          </p>
        ))}
      </div>
      <button class="primary">{page.menu.makeDungeon}</button>
    </form>
  );
}
