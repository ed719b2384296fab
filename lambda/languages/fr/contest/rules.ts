import type { ContestTopic } from '../../../dialog/contest/messages';
import type { ContestLesson } from '../../../dialog/contest/state';
import { GEMS } from '../../../games/contest/state';
import { countFeminine } from '../words';

const { quietStep, cleverStep, hazard, hit, miss } = GEMS;

export const gemCount = (amount: number): string => countFeminine(amount, 'gemme');

const STAKES = `Un tir réussi rapporte ${gemCount(hit)}, un tir raté en coûte ${-miss}.`;

export const LESSONS: Readonly<Record<ContestLesson, string>> = {
  steps: `Un tunnel calme rapporte ${gemCount(quietStep)}. Toute autre grotte en rapporte ${cleverStep} si elle est sûre, et en coûte ${-hazard} sinon.`,
  smell: "Une odeur, c'est que le Wumpus est à côté.",
  draft: "Un courant d'air, c'est que le gouffre est à côté.",
  bats: "Si on les entend, c'est que les chauves-souris nichent à côté.",
  shots: `Vous pouvez tirer. ${STAKES}`,
  help: 'Pour un coup de main, dites « un conseil » quand vient votre tour.',
};

const STEPS = `À votre tour, nommez une grotte inexplorée dont vous avez entendu parler. ${LESSONS.steps}`;
const SHOTS = `Tirez au lieu d'avancer ou, une fois le Wumpus flairé, juste après votre pas. Un tir réussi rapporte ${gemCount(hit)}, et termine la manche. Un tir raté en coûte ${-miss}.`;
const HAZARDS = `Chaque manche a un Wumpus, un gouffre et un nid de chauves-souris, qu'on repère depuis les grottes voisines. Y entrer coûte ${gemCount(-hazard)}, mais n'élimine personne.`;

export const TOPICS: Readonly<Record<ContestTopic, string>> = {
  overview: `${STEPS} ${SHOTS}`,
  contest:
    'Le tournoi se joue de deux à quatre, en dix minutes environ. Vous explorez ensemble, et choisissez tour à tour une grotte ou un tir. À la fin, qui a le plus de gemmes gagne.',
  moving: STEPS,
  treasure: `${LESSONS.steps} ${STAKES} Personne ne descend sous zéro.`,
  shooting: SHOTS,
  missing: SHOTS,
  wumpus: HAZARDS,
  pits: HAZARDS,
  bats: HAZARDS,
  notebook:
    "À chaque tour, je rappelle les indices utiles. Dites « un conseil », ou « aide Hibou », et je raisonnerai tout haut pour ce chasseur, jusqu'à la fin du tournoi.",
};
