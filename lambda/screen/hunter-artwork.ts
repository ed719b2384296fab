/** The four hunters' faces. Each differs from the rest in outline as well as in colour. */
export const HUNTER_ARTWORK = {
  fox: [
    { colour: 'flame', path: 'M5 2l13 10h12L43 2l1 19 4 8-24 17L0 29l4-8z' },
    { colour: 'bone', path: 'M0 29q17-4 24 13 7-17 24-13L24 47z' },
    {
      colour: 'ink',
      path: 'M8 8l7 6-7 4zM40 8l-7 6 7 4zM16 22a2 3 0 1 0 .1 0zM32 22a2 3 0 1 0 .1 0zM20 38h8l-4 6z',
    },
  ],
  owl: [
    { colour: 'leather', path: 'M4 2l11 6q9-3 18 0l11-6-1 14q7 31-19 31T5 16z' },
    { colour: 'bone', path: 'M15 13a9 9 0 1 0 .1 0zM33 13a9 9 0 1 0 .1 0z' },
    { colour: 'ink', path: 'M16 18a4 4 0 1 0 .1 0zM32 18a4 4 0 1 0 .1 0z' },
    { colour: 'torch', path: 'M24 25l4 4-4 8-4-8zM12 37h6l-3 4zM30 37h6l-3 4zM21 41h6l-3 4z' },
  ],
  badger: [
    { colour: 'ash', path: 'M8 5a7 7 0 1 0 .1 0zM40 5a7 7 0 1 0 .1 0z' },
    { colour: 'bone', path: 'M24 6q21 0 23 24-9 6-16 14-7 5-14 0Q10 36 1 30 3 6 24 6z' },
    {
      colour: 'night',
      path: 'M11 11l8-3 2 27-4 3Q6 26 11 11zM37 11l-8-3-2 27 4 3q11-12 6-27zM19 39q5-3 10 0l-5 6z',
    },
    { colour: 'sky', path: 'M16 22a2 2 0 1 0 .1 0zM32 22a2 2 0 1 0 .1 0z' },
  ],
  hare: [
    {
      colour: 'skin',
      path: 'M16 24Q4 4 12 0q10 2 11 21h2Q26 2 36 0q8 4-4 24 7 6 7 13 0 10-15 10T9 37q0-7 7-13z',
    },
    { colour: 'blood', path: 'M13 5q6 4 6 16-6-8-6-16zM35 5q-6 4-6 16 6-8 6-16zM21 35h6l-3 4z' },
    { colour: 'ink', path: 'M17 28a2 3 0 1 0 .1 0zM31 28a2 3 0 1 0 .1 0zM18 39l6 1 6-1-3 3h-6z' },
    { colour: 'bone', path: 'M21 41h6v6h-6z' },
  ],
} as const;
