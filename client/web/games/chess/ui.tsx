import { Select } from '../../parts/form.tsx';
import type { GameUi } from '../game-ui.ts';
import { ChessBoard } from './board.tsx';
import { Piece } from './piece.tsx';

const STARTS = Object.entries({ standard: 'Standard', chess960: 'Chess960' });

export const chess: GameUi<'chess'> = {
  title: 'Chess',
  blurb: 'The full laws, or Chess960.',
  sides: ['White', 'Black'],
  Icon: () => <Piece letter="N" />,
  Board: ChessBoard,
  Options: () => <Select label="Starting position" name="start" choices={STARTS} />,
  moveText: ({ san, move }) => san ?? move,
  optionsFrom: ({ start }) => ({ chess960: start === 'chess960' }),
};
