import type { View } from '../dialog/state';
import { expeditionPicture } from './expedition';
import { labyrinthPicture } from './labyrinth';
import type { Picture, PictureOptions } from './picture';
import { wumpusPicture } from './wumpus';

/** What the player has discovered, laid out for any screen to draw. */
export function pictureOf(view: View, options: PictureOptions): Picture {
  switch (view.game) {
    case 'wumpus':
      return wumpusPicture(view, options.notebook);
    case 'expedition':
      return expeditionPicture(view, options);
    case 'labyrinth':
      return labyrinthPicture(view, options);
  }
}
