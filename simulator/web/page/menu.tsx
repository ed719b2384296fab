import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PRESETS } from '../../../lambda/games/labyrinth/settings';
import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import type { Action, Snapshot } from '../protocol';
import * as actions from './actions';
import { SYSTEM_NAMES } from './names';
import { SettingsForm } from './settings-form';

interface Props {
  readonly snapshot: Snapshot;
  readonly onChoose: (action: Action) => void;
  readonly onClose: () => void;
}

const RECORD = actions.intent('My record', 'StatsIntent');
const RULES = actions.intent('The rules', 'RulesIntent');
const DAILY = actions.intent("Today's cave", 'DailyIntent');

const IN_HUNT = [actions.NEW_HUNT, actions.SAME_CAVES, DAILY, actions.TO_LABYRINTH];
const IN_LABYRINTH = [actions.NEW_DUNGEON, actions.SAME_DUNGEON, actions.TO_HUNT];
const IN_EITHER = [actions.DESCRIBE_PLAYER, RECORD, RULES, actions.QUIT];

export function Menu({ snapshot, onChoose, onClose }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const { view, dungeon, locale } = snapshot;

  function choose(action: Action): void {
    dialog.current?.close();
    onClose();
    onChoose(action);
  }

  return (
    <dialog class="menu" aria-labelledby="menu-title" ref={dialog} onClose={onClose}>
      <div class="menu-top">
        <h2 id="menu-title">Menu</h2>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </div>
      <div class="choices">
        {[...(view?.game === 'labyrinth' ? IN_LABYRINTH : IN_HUNT), ...IN_EITHER].map((action) => (
          <button key={action.text} onClick={() => choose(action)}>
            {action.text}
          </button>
        ))}
      </div>
      <h3>Dungeon settings</h3>
      <SettingsForm current={dungeon ?? PRESETS.small} locale={locale} onChoose={choose} />
      <h3>Hunt in another cave system</h3>
      <div class="choices">
        {CAVE_SYSTEMS.map((system) => (
          <button
            key={system}
            aria-current={view?.game === 'wumpus' && view.known.system === system}
            onClick={() => choose(actions.intent(SYSTEM_NAMES[system], 'HuntIntent', { system }))}
          >
            {SYSTEM_NAMES[system]}
          </button>
        ))}
      </div>
    </dialog>
  );
}
