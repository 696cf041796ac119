import { chess } from './chess/ui.tsx';
import { crossword } from './crossword/ui.tsx';
import type { GameUi } from './game-ui.ts';
import { plainUi } from './plain.tsx';
import { shortcut } from './shortcut/ui.tsx';

/** A UI is only ever given games of its own kind. */
const uis = new Map<string, unknown>(Object.entries({ chess, crossword, shortcut }));

export function uiOf(kind: string): GameUi {
  if (!uis.has(kind)) uis.set(kind, plainUi(kind));
  return uis.get(kind) as GameUi;
}
