import { line } from '../dialog/lines';
import type { Line } from '../dialog/lines';
import type { Notice } from '../storage/sync';

export const NOTICES: Readonly<Record<Notice, Line>> = {
  'lost-track': line('lostTrack'),
  'cannot-load': line('cannotLoad'),
  'not-saving': line('notSaving'),
  'leaving-unsaved': line('leavingUnsaved'),
  'too-many-waiting': line('tooManyWaiting'),
  damaged: line('saveDamaged'),
  repaired: line('saveRepaired'),
  newer: line('savedByNewer'),
  behind: line('behind'),
  'playing-apart': line('playingApart'),
  'back-to-saved': line('backToSaved'),
  'erased-elsewhere': line('erasedElsewhere'),
  'erase-failed': line('eraseFailed'),
};
