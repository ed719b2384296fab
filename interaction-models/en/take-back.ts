/** Taking a turn back, and choosing whether to have it read back first. */

export const TAKE_BACK = {
  UndoIntent: ['undo', "that's not what I said", 'you misheard me'],
  ReadBacksOnIntent: ['read-backs on'],
  ReadBacksOffIntent: ['read-backs off'],
};
