import { describeGame, enterGame, openGame } from './active-game';
import type { Answers } from './answers';
import { totalStars } from './expedition/scores';
import type { CommonIntent } from './game-dialog';
import { inGame } from './games';
import { BLANK_HUNTER, hasOthers, ownPartOf, seenBy, withoutUnused } from './household';
import { pathOf, UNCLEAR } from './input';
import type { Said, Slots } from './input';
import { line } from './lines';
import type { Line } from './lines';
import { tellRecord } from './record';
import { prepend, tell, when } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { HUNTERS, IS_SHARED, isUnderWay, recorded, withoutFinished, withPlayer } from './state';
import type { State } from './state';
import { resultsAtHome } from './wumpus/standings';

const askWho = ({ state }: Scene, ...lines: Line[]): Reply => ({
  ...tell(state, ...lines),
  offer: { kind: 'who' },
});

function chooseHunter(scene: Scene, { hunter }: Slots<'HunterIntent'>): Reply {
  const { state: before, others } = scene;
  if (hunter === UNCLEAR) return askWho(scene, line('household.noNames'));
  if (hunter === null)
    return askWho(scene, ...when(!hasOthers(others), line('household.aboutHunters')));
  // The match is everybody's, so "it's Owl's turn" must not walk out of it. "Switch player" does.
  const staysInMatch =
    IS_SHARED[before.playing] &&
    isUnderWay(before, before.playing) &&
    scene.talk.offer?.kind !== 'who';
  const isSame = hunter === before.hunter;
  if (isSame && (staysInMatch || !IS_SHARED[before.playing]))
    return prepend([line('household.playingAs', hunter)], describeGame(scene));
  if (others === null) return tell(before, line('household.cannotSwitch'));
  const next = seenBy({ state: before, others }, hunter);
  const ownGame = IS_SHARED[next.state.playing] ? 'wumpus' : next.state.playing;
  // A finished match is kept, so that a take-back can come back to it.
  const own = {
    ...withoutFinished(next.state),
    contest: before.contest,
    playing: staysInMatch ? before.playing : ownGame,
  };
  const state = withPlayer(own, { zone: own.player.zone ?? before.player.zone });
  const greeting = line('household.hunterChosen', hunter, !isSame && !(hunter in others));
  const opened = openGame({ ...scene, state, others: next.others }, false);
  return { ...prepend([greeting], opened), others: next.others };
}

/** `left` is the last hunter as they were left, which serves if the store has no copy to give. */
export function switchBack(scene: Scene, left: State): Reply {
  const { state, others } = scene;
  const { hunter } = left;
  const back = others
    ? seenBy(withoutUnused({ state, others: { [hunter]: ownPartOf(left), ...others } }), hunter)
    : { state: left, others: null };
  const lines = [line('help.takenBack'), line('household.playingAs', hunter)];
  return {
    ...prepend(lines, describeGame({ ...scene, ...back })),
    others: back.others ?? undefined,
    tookBack: scene.talk.undo ?? undefined,
  };
}

function compare(scene: Scene): Reply {
  const { state, others, today } = scene;
  const inMatch = inGame(state, state.playing, ({ handlers }, game) =>
    handlers().scoreboard?.(game),
  );
  if (inMatch) return tell(state, ...inMatch);
  if (others === null || (!hasOthers(others) && state.contestWins.length === 0))
    return tellRecord(scene);
  const records = HUNTERS.map((hunter) => seenBy({ state, others }, hunter).state.record);
  const rows = HUNTERS.map((hunter, seat) => ({
    hunter,
    stars: totalStars((records[seat] ?? BLANK_HUNTER.record).expedition),
    contests: state.contestWins[seat] ?? 0,
  }))
    .filter(({ stars, contests }) => stars + contests > 0)
    .sort((a, b) => b.stars - a.stars || b.contests - a.contests);
  const atHome = line('standings.atHome', resultsAtHome(scene, today));
  return tell(state, line('household.standings', rows), atHome);
}

function askAfresh({ state }: Scene, { hunter }: Slots<'AfreshIntent'>): Reply {
  if (hunter !== null && hunter !== UNCLEAR && hunter !== state.hunter)
    return tell(state, line('household.onlyYourOwn', hunter));
  return { ...tell(state), offer: { kind: 'afresh' } };
}

export function startAfresh(scene: Scene): Reply {
  const { hunter, record, player, contestWins } = scene.state;
  const blank = {
    ...scene.state,
    ...BLANK_HUNTER,
    record,
    contestWins: contestWins.map((wins, seat) => (HUNTERS[seat] === hunter ? 0 : wins)),
  };
  const state = recorded(withPlayer(blank, { zone: player.zone }), { kind: 'afresh' });
  return prepend([line('household.startedAfresh', hunter)], openGame({ ...scene, state }, false));
}

/** A number, at "How many are playing?". Null for any other words. */
export function answerHowMany(scene: Scene, said: Said): Reply | null {
  const players =
    said.intent === 'NumberIntent'
      ? pathOf(said.slots)
      : said.intent === 'CountIntent'
        ? said.slots.count
        : said.intent === 'MoveIntent'
          ? said.slots.cave
          : null;
  return players && enterGame(scene, { intent: 'ContestIntent', slots: { players } });
}

export const HUNTER_ANSWERS = {
  HunterIntent: chooseHunter,
  NameIntent: (scene) => askWho(scene, line('household.noNames')),
  HouseholdIntent: compare,
  AfreshIntent: askAfresh,
  EraseIntent: ({ state, others }) => ({
    ...tell(state, ...when(hasOthers(others), line('household.erasesEveryHunter'))),
    offer: { kind: 'erase' },
  }),
} satisfies Partial<Answers<CommonIntent, Scene>>;
