import type { View } from '../dialog/view';
import { dungeonPicture } from './labyrinth';
import { huntPicture } from './wumpus';
import type { Picture, PictureOptions } from './picture';

/** What the player has discovered, laid out for any screen to draw. */
export function pictureOf(view: View, { notebook, window }: PictureOptions): Picture {
  return view.game === 'wumpus' ? huntPicture(view, notebook) : dungeonPicture(view, window);
}
