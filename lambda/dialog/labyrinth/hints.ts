import { advise } from '../../games/labyrinth/coach/coach';
import { summarise } from '../../games/labyrinth/coach/notebook';
import type { Direction } from '../../games/labyrinth/grid';
import { line } from '../lines';
import type { Offer } from '../state';
import { tell, when, yesOrNo } from '../turn';
import type { Question, Turn } from '../turn';
import { act, walkRoute } from './commands';
import { withDungeon } from './phase';
import type { DungeonScene } from './phase';
import type { DungeonGame } from './state';

/** Clues place pits and Otyughs. Nothing places a Beholder, so "safe" doesn't cover it. */
function hearsBeholder({ known }: DungeonGame): boolean {
  return known.warnings.includes('beholder');
}

export function tellNotes({ state, game }: DungeonScene): Turn {
  const { known } = game;
  const { smell, draft, unexplored } = summarise(known);
  const lines = [
    ...when(smell.length > 0, line('smellFrom', smell)),
    ...when(draft.length > 0, line('draftFrom', draft)),
    line('nearestUnexplored', unexplored),
    ...when(hearsBeholder(game), line('beholderCaveat')),
    line('moreOnRequest'),
  ];
  return { state, lines, card: { title: line('mapTitle'), text: line('map', known) } };
}

export function tellMoreNotes({ state, game: { known } }: DungeonScene): Turn {
  const { visited, locations, otyughsKilled, otyugh, pit, treasure, arrows } = summarise(known);
  const sameStash = treasure?.route.join() === arrows?.route.join();
  return tell(
    state,
    line('progress', visited, locations, otyughsKilled),
    ...(otyugh?.certain ? [line('knownDanger', 'otyugh', otyugh.route)] : []),
    ...(pit?.certain ? [line('knownDanger', 'pit', pit.route)] : []),
    ...(treasure ? [line('stash', treasure)] : []),
    ...(arrows && !sameStash ? [line('stash', arrows)] : []),
  );
}

export function giveHint({ state, game }: DungeonScene): Turn {
  const advice = advise(game.known);
  if (advice === null) return tell(state, line('gameIsOver'));
  const lowered = withDungeon(state, { ...game, aim: null });
  const offer: Offer =
    advice.reason === 'doomed'
      ? { game: 'labyrinth', kind: 'deal-dungeon', deal: 'same' }
      : { game: 'labyrinth', kind: 'dungeon-hint' };
  const caveat = when('route' in advice && hearsBeholder(game), line('beholderCaveat'));
  return { ...tell(lowered, line('whyInDungeon', advice), ...caveat), offer };
}

// Advice is a function of what is known, so it is worked out again and not carried in the offer.

export function hintQuestion(game: DungeonGame): Question | null {
  const advice = advise(game.known);
  return advice && yesOrNo(line('askAdvice', advice));
}

export function hintedShot(game: DungeonGame): Direction | null {
  const command = advise(game.known)?.command;
  return command?.kind === 'shoot' ? command.direction : null;
}

export function takeHint(scene: DungeonScene): Turn {
  const advice = advise(scene.game.known);
  if (advice === null) return tell(scene.state, line('noLongerPossible'));
  return 'route' in advice ? walkRoute(scene, advice.route) : act(scene, advice.command);
}
