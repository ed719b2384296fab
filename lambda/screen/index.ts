import type { View } from '../dialog/state';
import type { Picture, PictureOptions } from './picture';
import { wumpusPicture } from './wumpus';

/* eslint-disable @typescript-eslint/no-require-imports -- A launch draws the hunt, and loads no other game. */

/** What the player has discovered, laid out for any screen to draw. */
export function pictureOf(view: View, options: PictureOptions): Picture {
  switch (view.game) {
    case 'wumpus':
      return wumpusPicture(view, options.notebook);
    case 'expedition':
      return (require('./expedition') as typeof import('./expedition')).expeditionPicture(
        view,
        options,
      );
    case 'contest':
      return (require('./contest') as typeof import('./contest')).contestPicture(view);
    case 'labyrinth':
      return (require('./labyrinth') as typeof import('./labyrinth')).labyrinthPicture(
        view,
        options,
      );
  }
}
