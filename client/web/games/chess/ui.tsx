import { Select } from '../../parts/form.tsx';
import type { GameUi } from '../game-ui.ts';
import { ChessBoard } from './board.tsx';
import { Piece } from './piece.tsx';
import { chessReview } from './review.tsx';

const STARTS = Object.entries({ standard: 'Standard', chess960: 'Chess960' });

export const chess: GameUi<'chess'> = {
  title: 'Chess',
  blurb: 'The full laws, or Chess960.',
  sides: ['White', 'Black'],
  endings: { 'fifty-moves': 'By the fifty-move rule', 'seventy-five-moves': 'By the seventy-five-move rule' },
  record: 'pgn',
  canFlip: true,
  Icon: () => <Piece letter="N" />,
  Board: ChessBoard,
  review: chessReview,
  Options: () => <Select label="Starting position" name="start" choices={STARTS} />,
  optionsFrom: ({ start }) => ({ chess960: start === 'chess960' }),
  termsOf: ({ options: { chess960, fen } }) => [
    ...(chess960 || chess960 === 0 ? ['Chess960'] : []),
    ...(fen ? ['From a set position'] : []),
  ],
  historyOf: (moves) => moves.map(({ seat, san, move }, index) => ({ seat, text: san ?? move, after: index + 1 })),
  firstMoveNumber: ({ options }) => Number(options.fen?.split(' ').at(-1)) || 1,
};
