import type { ContestTopic } from '../../../dialog/contest/messages';
import type { ContestLesson } from '../../../dialog/contest/state';
import { GEMS } from '../../../games/contest/state';
import { count, NOUNS } from '../words';

const { quietStep, cleverStep, hazard, hit, miss } = GEMS;

export const LESSONS: Readonly<Record<ContestLesson, string>> = {
  steps: `Un túnel tranquilo vale ${count(quietStep, NOUNS.gem)}. Cualquier otra cueva vale ${cleverStep} si es segura, y resta ${-hazard} si no.`,
  smell: 'Si huele, el Wumpus está al lado.',
  draft: 'Si hay corriente de aire, el pozo está al lado.',
  bats: 'Si se oyen murciélagos, viven al lado.',
  shots: `Ahora puedes disparar: acertar suma ${hit}, y fallar resta ${-miss}.`,
  help: 'Quien quiera mi ayuda, que diga «pista» en su turno.',
};

const STEPS = `En tu turno, elige cualquier cueva sin explorar que ya se haya nombrado. ${LESSONS.steps}`;
const SHOTS = `Puedes disparar en vez de avanzar o, si ya lo han olido, después de avanzar. Acertar suma ${count(hit, NOUNS.gem)} y termina la ronda. Fallar resta ${-miss}.`;
const HAZARDS = `En cada ronda hay un Wumpus, un pozo y una colonia de murciélagos, y se notan desde las cuevas vecinas. Toparse con ellos cuesta ${count(-hazard, NOUNS.gem)}, pero aquí no se elimina a nadie.`;

export const TOPICS: Readonly<Record<ContestTopic, string>> = {
  overview: `${STEPS} ${SHOTS}`,
  contest:
    'En el torneo juegan de dos a cuatro personas, y dura unos diez minutos. Exploran en grupo, y se turnan para elegir cueva o disparar. Gana quien termine con más gemas.',
  moving: STEPS,
  treasure: `${LESSONS.steps} Acertar un disparo suma ${hit}, y fallarlo resta ${-miss}. Nadie baja de cero.`,
  shooting: SHOTS,
  missing: SHOTS,
  wumpus: HAZARDS,
  pits: HAZARDS,
  bats: HAZARDS,
  notebook:
    'En cada turno repaso los avisos sin resolver. Di «pista», o «ayuda a Lechuza», y razonaré en voz alta en los turnos de quien la necesite, hasta el final del torneo.',
};
