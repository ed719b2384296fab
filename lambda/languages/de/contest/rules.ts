import type { ContestTopic } from '../../../dialog/contest/messages';
import type { ContestLesson } from '../../../dialog/contest/state';
import { GEMS } from '../../../games/contest/state';
import { GEM } from '../nouns';
import { count } from '../words';

const { quietStep, cleverStep, hazard, hit, miss } = GEMS;

const STAKES = `Ein Treffer bringt ${count(hit, GEM)}, ein Fehlschuss kostet ${-miss}.`;

export const LESSONS: Readonly<Record<ContestLesson, string>> = {
  steps: `Ein ruhiger Gang bringt ${count(quietStep, GEM)}. Jede andere Höhle bringt ${cleverStep}, wenn sie sicher ist, und kostet sonst ${-hazard}.`,
  smell: 'Der Geruch heißt: Der Wumpus ist nebenan.',
  draft: 'Ein Luftzug heißt: Die Grube ist nebenan.',
  bats: 'Wo ihr Fledermäuse hört, ist ihr Nest eine Höhle weiter.',
  shots: `Jetzt darfst du schießen. ${STAKES}`,
  help: 'Wer dran ist und meine Hilfe möchte, sagt „Tipp“.',
};

const STEPS = `Wenn du dran bist, nenn eine unerforschte Höhle, von der ihr schon gehört habt. ${LESSONS.steps}`;
const SHOTS = `Du kannst schießen, statt zu gehen. Sobald ihr den Wumpus gerochen habt, darfst du es auch nach deinem Schritt. Ein Treffer bringt ${count(hit, GEM)} und beendet die Runde. Ein Fehlschuss kostet ${-miss}.`;
const HAZARDS = `In jeder Runde gibt es einen Wumpus, eine Grube und ein Fledermausnest, und alle bemerkt ihr von nebenan. Wer hineinläuft, verliert ${count(-hazard, GEM)}, aber niemand scheidet aus.`;

export const TOPICS: Readonly<Record<ContestTopic, string>> = {
  overview: `${STEPS} ${SHOTS}`,
  contest:
    'Der Wettstreit ist für zwei bis vier Personen und dauert etwa zehn Minuten. Ihr zieht gemeinsam los und wählt reihum eine Höhle oder einen Schuss. Wer am Ende die meisten Edelsteine hat, gewinnt.',
  moving: STEPS,
  treasure: `${LESSONS.steps} ${STAKES} Schulden macht niemand.`,
  shooting: SHOTS,
  missing: SHOTS,
  wumpus: HAZARDS,
  pits: HAZARDS,
  bats: HAZARDS,
  notebook:
    'Die offenen Hinweise nenne ich vor jedem Zug. Sag „Tipp“ oder „hilf Kauz“, dann denke ich für den Rest des Wettstreits laut mit, wenn diese Spielfigur dran ist.',
};
