import { HUNTER_ARTWORK } from './hunter-artwork';
import { THING_ARTWORK } from './thing-artwork';

export const PALETTE = {
  night: '#0e0a0b',
  ink: '#1a1110',
  rock: '#2c201c',
  ledge: '#6b513b',
  floor: '#3d2c22',
  ember: '#66391d',
  leather: '#b8733c',
  flame: '#ff7a2e',
  torch: '#ffbe55',
  skin: '#f4c59a',
  bone: '#fbf0d9',
  ash: '#b9a691',
  moss: '#a3d155',
  bog: '#5d8a35',
  sky: '#a6e0f5',
  sea: '#3d7df0',
  violet: '#b98cf0',
  plum: '#68459c',
  blood: '#f2505a',
  wine: '#9c2536',
} as const;
export type Colour = keyof typeof PALETTE;

/**
 * SVG path data in one colour: a line if `stroke` gives its width, and otherwise a filled area.
 * There are no gradients, dashes or round caps, because the first version of AVG has none.
 */
export interface Shape {
  readonly path: string;
  readonly colour: Colour;
  readonly stroke?: number;
  readonly opacity?: number;
}

/** Icons are drawn in a square from 0 to this. */
export const ICON_SIZE = 48;

const OTYUGH_ARMS = 'M12 30Q0 24 6 12M36 30q12-6 6-18M24 20q-4-7 0-12';
const OTYUGH_BODY =
  'M7 46l3-9Q6 18 24 18t14 19l3 9h-8l-2-4H17l-2 4zM6 15Q-1 8 8 2q4 8-2 13zM42 15Q49 8 40 2q-4 8 2 13z';
const OTYUGH_MOUTH = 'M13 28q11-6 22 0 0 12-11 12T13 28zM24 5a2 2 0 1 0 .1 0z';
const OTYUGH_TEETH = 'M14 27l3 6 3-7 4 6 4-6 3 7 3-6q-10-4-20 0zM18 39l3-5 3 5 3-5 3 5-6 1z';
const OTYUGH_EYE = 'M24 1a6 6 0 1 0 .1 0z';
const WUMPUS_FUR =
  'M24 8q13 0 17 11l5 5-3 2 3 7-4 1 1 12H31l-2-4H19l-2 4H5l1-12-4-1 3-7-3-2 5-5Q11 8 24 8z';
const WUMPUS_HORNS = 'M9 17Q0 11 5 1q2 8 11 9zM39 17q9-6 4-16-2 8-11 9z';
const THREE_WISPS = 'M11 42q-7-8 0-15t0-15M24 44q-8-10 0-20t0-20M37 42q-7-8 0-15t0-15';
const ONE_WISP = 'M24 43q-10-10 0-19t0-19';
const STAR = 'M24 3l6 15 16 1-12 10 4 16-14-9-14 9 4-16L2 19l16-1z';
const BADGE = 'M24 2a22 22 0 1 0 .1 0z';

const ARTWORK = {
  player: [
    { colour: 'leather', path: 'M15 39h5v8h-7zM23 39h5l2 8h-7zM37 17h4l-2 20h-3z' },
    { colour: 'sea', path: 'M9 41q1-17 12-17 6 0 9 4l7-1v5l-5 2 1 7z' },
    { colour: 'skin', path: 'M21 9a9 9 0 1 0 .1 0zM38 26a3 3 0 1 0 .1 0z' },
    { colour: 'blood', path: 'M14 25q7 4 14 0l-6 8zM12 9h18v4H12z' },
    { colour: 'bone', path: 'M6 16q3-4 6-4h18q3 0 6 4zM12 10q2-8 9-8t9 8z' },
    { colour: 'ink', path: 'M18 17h2v4h-2zM24 17h2v4h-2z' },
    { colour: 'flame', path: 'M39 19c-9-2-4-11 1-19 0 7 11 16-1 19z' },
    { colour: 'bone', path: 'M39 18q-5-3 1-9 4 7-1 9z' },
  ],
  skull: [
    { colour: 'bone', path: 'M24 5C3 5 3 30 14 33v9h20v-9C45 30 45 5 24 5z' },
    {
      colour: 'ink',
      path: 'M17 17a5 5 0 1 0 .1 0zM31 17a5 5 0 1 0 .1 0zM24 27l3 6h-6zM19 37h2v5h-2zM27 37h2v5h-2z',
    },
  ],
  wumpus: [
    { colour: 'ash', path: WUMPUS_HORNS },
    { colour: 'blood', path: WUMPUS_FUR },
    { colour: 'torch', path: 'M11 16l11 4q-9 9-11-4zM37 16l-11 4q9 9 11-4z' },
    { colour: 'ink', path: 'M10 27q14 4 28 0-2 13-14 13T10 27zM16 18l3 1v4h-3zM32 18l-3 1v4h3z' },
    {
      colour: 'bone',
      path: 'M12 27l4 8 3-6 2 4 3-4 3 4 2-4 3 6 4-8q-12 3-24 0zM18 39l2-4 2 5zM30 39l-2-4-2 5z',
    },
  ],
  'dead-wumpus': [
    { colour: 'ash', path: WUMPUS_HORNS },
    { colour: 'blood', path: WUMPUS_FUR },
    { colour: 'ink', stroke: 3, path: 'M13 17l7 7m0-7l-7 7M28 17l7 7m0-7l-7 7M13 34q11-7 22 0' },
    { colour: 'skin', path: 'M24 32l7 2q1 8-4 7t-3-9z' },
  ],
  pit: [
    { colour: 'ash', path: 'M1 26l5-10 11-5 14 0 11 5 5 10-5 9-12 5H16L5 35z' },
    { colour: 'ledge', path: 'M5 26l4-7 9-4h12l9 4 4 7-4 6-10 4H17L8 32z' },
    { colour: 'night', path: 'M6 28l6-4 2 3 4-6 4 4 4-4 4 5 4-3 8 5-3 4-10 4H17L8 32z' },
    { colour: 'ink', stroke: 1.5, path: 'M13 12l3 5M36 13l-3 4M22 36l2 4' },
  ],
  bats: [
    {
      colour: 'violet',
      path: 'M20 20Q14 19 10 10 1 17 0 31q6-5 9 2 6-5 10 2h10q4-7 10-2 3-7 9-2-1-14-10-21-4 9-10 10z',
    },
    { colour: 'plum', path: 'M17 10l5 6h4l5-6q4 20-7 30-11-10-7-30z' },
    { colour: 'torch', path: 'M21 19a2 2 0 1 0 .1 0zM27 19a2 2 0 1 0 .1 0z' },
    { colour: 'bone', path: 'M21 26h2l-1 4zM25 26h2l-1 4z' },
  ],
  squeak: [
    {
      colour: 'violet',
      path: 'M20 28l-9-6Q3 27 1 38q6-4 9 2 8-4 14 6 6-10 14-6 3-6 9-2-2-11-10-16l-9 6v-7l-4 4-4-4z',
    },
    { colour: 'violet', stroke: 3.5, path: 'M17 17q7-6 14 0M11 10q13-11 26 0' },
  ],
  smell: [{ colour: 'moss', stroke: 5, path: THREE_WISPS }],
  'strong-smell': [{ colour: 'moss', stroke: 6, path: THREE_WISPS }],
  'faint-smell': [{ colour: 'moss', stroke: 5, path: ONE_WISP }],
  'old-smell': [
    {
      colour: 'ash',
      stroke: 6,
      path: 'M15 43q-7-7-3-15M17 21q4-8-2-16M33 43q-7-7-3-15M35 21q4-8-2-16',
    },
  ],
  draft: [
    {
      colour: 'sky',
      stroke: 4.5,
      path: 'M4 17h20a6 6 0 1 0-6-7M2 25h37a6 6 0 1 0-5-9M8 33h20a6 6 0 1 1-6 7',
    },
  ],
  arrow: [
    { colour: 'torch', stroke: 4, path: 'M8 40L36 12' },
    { colour: 'bone', path: 'M46 2l-6 19-4-9-9-4z' },
    { colour: 'blood', path: 'M1 38l9-9 8 1 1 8-9 9-1-8z' },
  ],
  ruby: [
    { colour: 'wine', path: 'M16 5h16l9 10v18l-9 10H16L7 33V15z' },
    { colour: 'blood', path: 'M16 5h16l1 13v13l-5 5h-9L7 33V15z' },
    { colour: 'bone', path: 'M18 11h7L14 24v-8z' },
  ],
  sapphire: [
    { colour: 'sea', path: 'M24 2l18 22-18 22L6 24z' },
    { colour: 'sky', path: 'M24 2v22H6zM24 24h10L24 36z' },
  ],
  diamond: [
    { colour: 'sky', path: 'M12 8h24l10 12-22 24L2 20z' },
    { colour: 'bone', path: 'M12 8l3 12H2zM24 8l9 12-9 24-9-24zM36 8l10 12H33z' },
  ],
  otyugh: [
    { colour: 'bog', stroke: 4, path: OTYUGH_ARMS },
    { colour: 'moss', path: OTYUGH_BODY },
    { colour: 'bone', path: OTYUGH_EYE },
    { colour: 'ink', path: OTYUGH_MOUTH },
    { colour: 'bone', path: OTYUGH_TEETH },
  ],
  'injured-otyugh': [
    { colour: 'bog', stroke: 4, path: OTYUGH_ARMS },
    { colour: 'moss', path: OTYUGH_BODY },
    { colour: 'bone', path: OTYUGH_EYE },
    { colour: 'ink', path: OTYUGH_MOUTH },
    { colour: 'bone', path: OTYUGH_TEETH },
    { colour: 'blood', stroke: 4, path: 'M29 27L45 9m-4 4V5m0 8h7M9 35l9 9m0-9l-9 9' },
  ],
  'dead-otyugh': [
    { colour: 'bog', path: 'M1 42q2-8 7-6 1-18 16-18t16 18q5-2 7 6z' },
    { colour: 'bone', stroke: 2.5, path: 'M15 25l6 6m0-6l-6 6M27 25l6 6m0-6l-6 6M16 37h16' },
  ],
  thief: [
    { colour: 'violet', path: 'M27 1q14 10 11 27l6 18H4l6-18Q7 8 27 1z' },
    { colour: 'ink', path: 'M24 12q12 6 10 16l-10 8-10-8q-2-10 10-16z' },
    { colour: 'torch', path: 'M16 22l7 3q-6 4-7-3zM32 22l-7 3q6 4 7-3zM37 34a6 6 0 1 0 .1 0z' },
  ],
  beholder: [
    {
      colour: 'plum',
      stroke: 3,
      path: 'M12 26Q4 24 4 15M19 17q-6-4-4-12M29 17q6-4 4-12M36 26q8-2 8-11',
    },
    { colour: 'violet', path: 'M24 13a17 17 0 1 0 .1 0z' },
    {
      colour: 'bone',
      path: 'M12 26q12-14 24 0-12 13-24 0zM4 10a4 4 0 1 0 .1 0zM15 1a4 4 0 1 0 .1 0zM33 1a4 4 0 1 0 .1 0zM44 10a4 4 0 1 0 .1 0z',
    },
    { colour: 'blood', path: 'M24 20a6 6 0 1 0 .1 0z' },
    {
      colour: 'ink',
      path: 'M24 21q4 5 0 10-4-5 0-10zM13 35l5 4 3-2 3 3 3-3 3 2 5-4q-11 18-22 0zM3 13h3v3H3zM14 4h3v3h-3zM31 4h3v3h-3zM42 13h3v3h-3z',
    },
  ],
  growl: [
    { colour: 'violet', stroke: 4, path: 'M4 28q20-20 40 0-20 20-40 0zM24 4v8M8 9l5 7M40 9l-5 7' },
    { colour: 'violet', path: 'M24 22a6 6 0 1 0 .1 0z' },
  ],
  heart: [{ colour: 'blood', path: 'M24 44C-12 20 11-7 24 13 37-7 60 20 24 44z' }],
  start: [{ colour: 'ash', stroke: 4, path: 'M14 3v42M34 3v42M14 12h20M14 24h20M14 36h20' }],
  goal: [{ colour: 'torch', path: 'M9 3h4v2q8-3 14 1t16 0l-5 10 5 10q-10 4-16 0t-14-1v21H9z' }],
  waterfall: [
    { colour: 'sea', path: 'M8 3h32v30l7 11H1l7-11z' },
    { colour: 'bone', stroke: 4, path: 'M16 6v24M24 12v24M32 6v24M5 42q5-7 10 0t9 0 9 0 10 0' },
  ],
  torch: [
    { colour: 'leather', path: 'M18 26h12l-4 21h-4z' },
    { colour: 'flame', path: 'M24 27C6 23 18 11 26 0c0 9 19 22-2 27z' },
    { colour: 'torch', path: 'M24 26q-9-4 1-15 7 12-1 15z' },
  ],
  'spent-torch': [
    { colour: 'ledge', path: 'M18 26h12l-4 21h-4z' },
    { colour: 'ledge', stroke: 3, path: 'M24 22q-6-5 0-9t0-9' },
  ],
  rope: [
    {
      colour: 'leather',
      stroke: 5,
      path: 'M24 5a17 14 0 1 0 .1 0zM24 12a9 7 0 1 0 .1 0zM24 33q-2 12 16 11',
    },
    { colour: 'skin', stroke: 3, path: 'M20 27v11M26 27v11' },
  ],
  stone: [
    { colour: 'ash', path: 'M5 30l7-15 16-6 13 9 3 14-11 8H14z' },
    { colour: 'ledge', path: 'M44 32l-11 8H14l-9-10 13 3 14-2 9-13z' },
  ],
  star: [{ colour: 'torch', path: STAR }],
  'lost-star': [{ colour: 'ledge', stroke: 3, path: STAR }],
  safe: [
    { colour: 'moss', path: BADGE },
    { colour: 'ink', stroke: 7, path: 'M12 25l9 9 15-19' },
  ],
  suspect: [
    { colour: 'torch', path: 'M24 0l24 24-24 24L0 24z' },
    { colour: 'ink', stroke: 5, path: 'M18 19a6 6 0 1 1 9 5q-3 1-3 6M24 33v5' },
  ],
  'thing-heard': [
    { colour: 'torch', path: 'M14 8l30-6v32a8 7 0 1 1-5-6V14l-20 4v21a8 7 0 1 1-5-6z' },
  ],
  hard: [
    { colour: 'leather', stroke: 6, path: 'M5 43L38 10' },
    { colour: 'blood', path: 'M8 4q42-6 36 36Q36 12 8 4z' },
  ],
  miss: [
    { colour: 'ash', path: BADGE },
    { colour: 'ink', stroke: 7, path: 'M13 13l22 22m0-22L13 35' },
  ],
  ...THING_ARTWORK,
  ...HUNTER_ARTWORK,
} as const;

export type Icon = keyof typeof ARTWORK;

/** Each icon's shapes, from back to front. */
export const ICONS: Readonly<Record<Icon, readonly Shape[]>> = ARTWORK;
