import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { IntentName } from '../../lambda/dialog/intents';
import { PRESETS } from '../../lambda/games/labyrinth/settings';
import { CAVE_SYSTEMS } from '../../lambda/games/wumpus/systems';
import type { Snapshot } from '../protocol';
import { gameMenu } from './controls';
import { sends } from './controls/control';
import type { Control } from './controls/control';
import { copyResult } from './controls/wumpus';
import type { BrowserSave } from './host';
import { useLanguage } from './language';
import { LocaleChooser } from './locale-chooser';
import { SaveFile } from './save-file';
import { SettingsForm } from './settings-form';
import { Switch } from './switch';

interface Props {
  readonly snapshot: Snapshot;
  readonly save: BrowserSave | undefined;
  /** The page's banner, which the menu would otherwise cover. */
  readonly alert: VNode;
  readonly run: (control: Control) => void;
  readonly onImport: () => void;
  readonly onClose: () => void;
}

/** The player's switches, and the intents that turn each on and off. */
const SWITCHES = [
  ['sounds', 'SoundsOnIntent', 'SoundsOffIntent'],
  ['brief', 'BriefIntent', 'DetailIntent'],
  ['readBacks', 'ReadBacksOnIntent', 'ReadBacksOffIntent'],
  ['classic', 'ClassicRulesIntent', 'QuietStartIntent'],
  ['autoPickUp', 'AutoPickUpOnIntent', 'AutoPickUpOffIntent'],
] as const satisfies readonly (readonly [string, IntentName, IntentName])[];

/** In another game, these intents would change that game's difficulty. */
const EXPEDITION_SWITCHES = [['hard', 'HarderIntent', 'EasierIntent']] as const;

export function Menu({ snapshot, save, alert, run, onImport, onClose }: Props): VNode {
  const { page } = useLanguage();
  const { actions, menu } = page;
  const { view, player, result } = snapshot;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function close(): void {
    dialog.current?.close();
    onClose();
  }

  function choose(control: Control): void {
    close();
    run(control);
  }

  const button = (control: Control): VNode => (
    <button key={control.name} aria-current={control.isOn} onClick={() => choose(control)}>
      {control.name}
    </button>
  );

  return (
    <dialog
      class="menu"
      aria-labelledby="menu-title"
      ref={dialog}
      onCancel={close}
      onClose={onClose}
    >
      <div class="menu-top">
        <h2 id="menu-title">{menu.title}</h2>
        <button onClick={close}>{menu.close}</button>
      </div>
      {alert}
      {result && <p class="result">{result}</p>}
      <div class="choices">
        {[
          ...(view ? gameMenu(page, view) : []),
          sends(actions.daily, 'DailyIntent'),
          ...(result ? [copyResult(page, result)] : []),
          sends(actions.everyoneElse, 'StandingsIntent'),
          sends(actions.recap, 'RecapIntent'),
          sends(actions.describePlayer, 'PlayerIntent'),
          sends(actions.record, 'StatsIntent'),
          sends(actions.switchHunter, 'HunterIntent'),
          sends(actions.standings, 'HouseholdIntent'),
          sends(actions.help, 'AMAZON.HelpIntent'),
          sends(actions.rules, 'RulesIntent'),
          sends(actions.quit, 'AMAZON.StopIntent'),
        ].map(button)}
      </div>

      <h3>{menu.preferences}</h3>
      <div class="choices">
        {[...SWITCHES, ...(view?.game === 'expedition' ? EXPEDITION_SWITCHES : [])].map(
          ([name, turnOn, turnOff]) => (
            <Switch
              key={name}
              label={menu[name]}
              on={player[name] ?? false}
              onChange={(on) =>
                choose(sends(actions.switched(menu[name], on), on ? turnOn : turnOff))
              }
            />
          ),
        )}
      </div>
      <div class="choices">
        {[sends(actions.slower, 'SlowerIntent'), sends(actions.faster, 'FasterIntent')].map(button)}
      </div>

      <LocaleChooser locale={snapshot.locale} choose={choose} />

      <h3>{menu.systems}</h3>
      <div class="choices">
        {CAVE_SYSTEMS.map((system) => ({
          ...sends(actions.huntIn(system), 'HuntIntent', { system }),
          isOn: view?.game === 'wumpus' && view.known.system === system,
        })).map(button)}
      </div>

      <h3>{menu.dungeon}</h3>
      <SettingsForm next={player.dungeon ?? PRESETS.small} choose={choose} />

      <h3>{menu.data}</h3>
      <div class="choices">
        {button(sends(actions.erase, 'EraseIntent'))}
        {save && (
          <SaveFile
            save={save}
            onImport={() => {
              close();
              onImport();
            }}
          />
        )}
      </div>
    </dialog>
  );
}
