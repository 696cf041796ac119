import type { Game } from '../game.ts';
import { picture } from './picture/board.ts';
import { writeRecord } from './records/gcg-writer.ts';
import { describe } from './referee/describe.ts';
import { hints } from './referee/hints.ts';
import { judge } from './referee/judge.ts';
import { type CrosswordView, drawGame, view, viewSchema } from './referee/view.ts';
import { apply } from './rules/apply.ts';
import { result } from './rules/ending.ts';
import { type Move, pack } from './rules/move.ts';
import { hasFixedBag, isOutPlayPending, redeal, type State, start } from './rules/state.ts';
import { type CrosswordOptions, optionsSchema, type Setup, setUp } from './setup.ts';

export type { CrosswordOptions, CrosswordView };

export const crossword: Required<
  Omit<Game<State, Move, Setup, CrosswordOptions, CrosswordView>, 'claimableDraw' | 'couldWin'>
> = {
  kind: 'crossword',
  seats: { min: 2, max: 4 },
  notation:
    'Place with `8D WINDY` across or `D8 WINDY` down, with a blank in lower case and tiles on the board spelled out. `-` passes, `-ABC` exchanges, and `challenge` challenges the last placement.',
  schemas: { options: optionsSchema, view: viewSchema },

  setUp,
  showOptions(setup) {
    const { tiles, lexicon, challenge, endRack } = setup;
    return { tiles, lexicon, challenge, endRack, ...(hasFixedBag(setup) && { fixedBag: true }) };
  },
  isPreset: (options) => options.bag !== undefined,
  start,

  judge,
  apply,
  turn: (state) => state.turn,
  result,

  view,
  describe,
  board: drawGame,
  legalMoves: hints,
  picture,
  record: { contentType: 'text/plain; charset=utf-8', extension: 'gcg', write: writeRecord },
  bot: async () => (await import('./bot/bot.ts')).crosswordBot,

  redeal,
  dropOut: (_state, seat) => pack({ type: 'drop-out', seat }),
  moveOnTimeout: (state) => (isOutPlayPending(state) ? '-' : null),
  conclude: (state) => (isOutPlayPending(state) ? pack({ type: 'conclude' }) : null),
};
