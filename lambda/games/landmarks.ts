/** The places that a cave may be named for. A language gives each its name and a line of colour. */
export const LANDMARKS = [
  'well',
  'chapel',
  'forge',
  'library',
  'garden',
  'throne',
  'kitchen',
  'gallery',
  'organ',
  'mirror',
  'market',
  'ballroom',
] as const;
export type Landmark = (typeof LANDMARKS)[number];
