import type { Game } from '../game.ts';
import { picture } from './picture/board.ts';
import { writeRecord } from './records/gcg-writer.ts';
import { describe } from './referee/describe.ts';
import { hints } from './referee/hints.ts';
import { judge } from './referee/judge.ts';
import { type CrosswordView, drawGame, view, viewSchema } from './referee/view.ts';
import { apply } from './rules/apply.ts';
import { overtimePenalty, result } from './rules/ending.ts';
import { type Move, pack } from './rules/move.ts';
import { isOutPlayPending, redeal, type State, scoresOf, start } from './rules/state.ts';
import { type CrosswordOptions, hasHouseRules, optionsSchema, type Setup, setUp, showOptions } from './setup.ts';

export type { CrosswordOptions, CrosswordView };

export const crossword: Required<
  Omit<Game<State, Move, Setup, CrosswordOptions, CrosswordView>, 'claimableDraw' | 'couldWin' | 'toMove'>
> = {
  kind: 'crossword',
  seats: { min: 1, max: 4 },
  notation:
    'Place with `8D WINDY` across or `D8 WINDY` down, with a blank in lower case and tiles on the board spelled out. `-` passes, `-ABC` exchanges, and `challenge` challenges the last placement.',
  schemas: { options: optionsSchema, view: viewSchema },

  setUp,
  showOptions,
  isPreset: (options) => options.bag !== undefined,
  storageFormat: (setup) => (hasHouseRules(setup) ? 2 : 1),
  start,

  judge,
  apply,
  turn: (state) => state.turn,
  result,
  scores: scoresOf,

  view,
  describe,
  board: drawGame,
  legalMoves: hints,
  allowsHints: (setup) => setup.hints !== false,
  picture,
  record: { contentType: 'text/plain; charset=utf-8', extension: 'gcg', write: writeRecord },
  bot: async () => (await import('./bot/bot.ts')).crosswordBot,
  review: async () => (await import('./review/reviewer.ts')).crosswordReviewer,

  redeal,
  dropOut: (_state, seat) => pack({ type: 'drop-out', seat }),
  moveOnTimeout: (state) => (isOutPlayPending(state) ? '-' : null),
  conclude: (state) => (isOutPlayPending(state) ? pack({ type: 'conclude' }) : null),
  chargeOvertime({ players }, overtimeMs) {
    const penalties = players.map((_, seat) => overtimePenalty(overtimeMs[seat] ?? 0));
    return penalties.some((points) => points > 0) ? pack({ type: 'overtime', penalties }) : null;
  },
};
