import type { Square } from '../../../../shared/games/crossword/rules/board.ts';
import { BLANK, letterOf, type TileSet } from '../../../../shared/words/tiles.ts';
import { recall, type, undo } from './draft.ts';
import type { Drafting } from './use-draft.ts';

/** What each key does to a draft, on a square or on the rack. `commit` plays the laid tiles. */
export const keysFor =
  (drafting: Drafting | undefined, set: TileSet, commit: (() => void) | undefined) =>
  ({ key, shiftKey }: KeyboardEvent, focus?: Square): (() => void) | undefined => {
    if (!drafting) return undefined;
    const { draft, edit } = drafting;
    if (key === BLANK || /^\p{L}$/u.test(key)) {
      return () => edit((now, squares) => type(now, squares, key, focus, shiftKey && set.has(letterOf(key))));
    }
    if (key === 'Backspace') return () => edit(undo);
    if (key === 'Escape') return () => edit(recall);
    return key === 'Enter' && focus !== undefined && draft.picked === undefined ? commit : undefined;
  };
