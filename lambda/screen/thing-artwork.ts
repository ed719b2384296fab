/** What the Wumpuses have stolen. Each must read at half its size, on dark rock. */
export const THING_ARTWORK = {
  clock: [
    {
      colour: 'torch',
      path: 'M4 17Q0 1 18 3zM44 17Q48 1 30 3zM13 38l5 3-6 6-4-2zM35 38l-5 3 6 6 4-2z',
    },
    { colour: 'blood', path: 'M24 7a19 19 0 1 0 .1 0z' },
    { colour: 'bone', path: 'M24 11a15 15 0 1 0 .1 0z' },
    { colour: 'ink', stroke: 3, path: 'M24 15v12l8 4' },
  ],
  piano: [
    { colour: 'leather', path: 'M3 4h42v4h-2v15h4v14h-3v9h-5v-9H9v9H4v-9H1V23h4V8H3z' },
    { colour: 'ember', path: 'M9 10h30v10H9zM9 37h30v5H9z' },
    { colour: 'bone', path: 'M4 24h40v11H4zM18 11h12v9H18z' },
    { colour: 'ink', stroke: 3.5, path: 'M10 24v7M16 24v7M26 24v7M32 24v7M38 24v7' },
    { colour: 'torch', path: 'M19 41h3v4h-3zM26 41h3v4h-3z' },
  ],
  rooster: [
    { colour: 'sea', path: 'M18 27Q17 3 2 9q6 2 7 6-8 0-9 9 4-4 8-3-6 4-4 12 3-5 9-4z' },
    { colour: 'torch', stroke: 2.5, path: 'M22 37v9h5M29 37v9h5' },
    { colour: 'blood', path: 'M29 10q-3-8 3-6 2-6 6-1 6-2 3 6zM39 15q7 8 0 8-3-2 0-8z' },
    { colour: 'bone', path: 'M11 22q14 5 17-8 2-7 8-7t5 9l-2 6q3 17-14 17-13 0-14-17z' },
    { colour: 'flame', path: 'M17 27q7 2 15-1 0 9-7 9t-8-8zM40 10l8 3-7 3z' },
    { colour: 'ink', path: 'M36 10a2 2 0 1 0 .1 0z' },
  ],
  sheep: [
    { colour: 'ash', stroke: 4, path: 'M12 34v11M19 34v11M30 34v11' },
    {
      colour: 'bone',
      path: 'M7 18a6 6 0 0 1 9-6 7 7 0 0 1 12-1 6 6 0 0 1 10 4v14a6 6 0 0 1-9 7 7 7 0 0 1-12 0 6 6 0 0 1-10-6 6 6 0 0 1 0-12z',
    },
    { colour: 'ledge', path: 'M30 15h12q6 0 6 7l-5-2q0 12-7 12t-7-12l-6 2q0-7 7-7z' },
    {
      colour: 'bone',
      path: 'M30 16a4 4 0 0 1 3-6 4 4 0 0 1 7 0 4 4 0 0 1 2 6q-6 2-12 0zM33 20a2 2 0 1 0 .1 0zM39 20a2 2 0 1 0 .1 0z',
    },
    { colour: 'ink', path: 'M32 21h2v2h-2zM38 21h2v2h-2z' },
    { colour: 'skin', path: 'M34 27h4l-2 3z' },
  ],
  bicycle: [
    { colour: 'bone', stroke: 3, path: 'M10 24a8 8 0 1 0 .1 0zM38 24a8 8 0 1 0 .1 0z' },
    { colour: 'blood', stroke: 3, path: 'M10 32l8-13h16L23 32zM23 32l-7-18M38 32l-6-22' },
    { colour: 'torch', stroke: 3.5, path: 'M11 13h10M28 9h8q5 1 3 6' },
  ],
  dog: [
    { colour: 'leather', path: 'M24 4q15 0 15 17t-15 20Q9 38 9 21T24 4z' },
    { colour: 'ash', path: 'M15 6Q1 5 1 27q4 8 9 1zM33 6q14-1 14 21-4 8-9 1z' },
    { colour: 'bone', path: 'M22 5h4l1 16q8 4 8 11 0 9-11 9t-11-9q0-7 8-11z' },
    { colour: 'blood', path: 'M20 35h8v7a4 4 0 0 1-8 0z' },
    {
      colour: 'ink',
      path: 'M17 15a2.5 2.5 0 1 0 .1 0zM31 15a2.5 2.5 0 1 0 .1 0zM19 26q5-3 10 0l-4 5v3l7-1q-3 5-8 3-5 2-8-3l7 1v-3z',
    },
  ],
  drum: [
    { colour: 'blood', path: 'M5 21h38v18q-19 13-38 0z' },
    { colour: 'torch', stroke: 2.5, path: 'M5 25l6 16 7-12 6 15 6-15 7 12 6-16M5 39q19 12 38 0' },
    { colour: 'bone', path: 'M5 21a19 8 0 0 0 38 0 19 8 0 0 0-38 0z' },
    { colour: 'leather', stroke: 3.5, path: 'M4 3l16 17M44 3L28 20' },
  ],
  horse: [
    { colour: 'torch', path: 'M24 5Q2 6 2 42l10-3z' },
    { colour: 'leather', path: 'M8 46Q8 18 20 9l1-9 7 7q6 1 9 8l9 13q1 8-7 8l-12-7q0 9 7 17z' },
    { colour: 'skin', path: 'M42 22l4 6q1 8-7 8l-5-3z' },
    { colour: 'ink', path: 'M30 14a2 2 0 1 0 .1 0zM41 28a1.5 1.5 0 1 0 .1 0z' },
    { colour: 'blood', stroke: 2, path: 'M41 21l-8 12M37 26L21 17' },
  ],
  turkey: [
    {
      colour: 'flame',
      path: 'M6 34a7 7 0 0 1-1-13A7 7 0 0 1 13 9a6 6 0 0 1 11-3 6 6 0 0 1 11 3 7 7 0 0 1 8 12 7 7 0 0 1-1 13z',
    },
    { colour: 'torch', path: 'M10 33a15 15 0 1 1 28 0zM18 41h3v6h-6zM27 41h3l3 6h-6z' },
    { colour: 'ledge', path: 'M24 22a11 11 0 1 0 .1 0z' },
    { colour: 'sky', path: 'M21 33l-1-9a7 7 0 1 1 8 0l-1 9z' },
    { colour: 'blood', path: 'M24 20q7 11 2 13-5-1-2-13z' },
    { colour: 'flame', path: 'M21 20h6l-3 5z' },
    { colour: 'ink', path: 'M20 15h2v3h-2zM26 15h2v3h-2z' },
  ],
  cat: [
    { colour: 'flame', path: 'M6 3l12 9h12l12-9 1 22q1 18-19 18T5 25z' },
    { colour: 'skin', path: 'M9 9l6 5-6 4zM39 9l-6 5 6 4zM24 28q9 1 8 7t-8 6q-7 0-8-6t8-7z' },
    { colour: 'bone', path: 'M10 24q6-8 11 1-6 5-11-1zM38 24q-6-8-11 1 6 5 11-1z' },
    { colour: 'ink', path: 'M15 20h3v7h-3zM30 20h3v7h-3zM21 30h6l-3 4z' },
    { colour: 'ink', stroke: 1.5, path: 'M18 35q4 4 6-2 2 6 6 2' },
    { colour: 'bone', stroke: 1.5, path: 'M14 32L0 30M14 35L2 39M34 32l14-2M34 35l12 4' },
  ],
  spoon: [
    { colour: 'bone', path: 'M25 20C19 7 38-3 44 4s-3 25-16 19L9 45q-8 2-6-6z' },
    { colour: 'ash', path: 'M29 19C25 10 37 2 41 7S38 23 29 19z' },
    { colour: 'sky', path: 'M11 3l2 6 6 2-6 2-2 6-2-6-6-2 6-2z' },
  ],
} as const;
