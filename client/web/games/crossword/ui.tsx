import { Tile } from '../../parts/tile.tsx';
import type { GameUi } from '../game-ui.ts';
import { CrosswordBoard } from './board.tsx';
import { Options, optionsFrom, termsOf } from './options.tsx';
import { crosswordReview } from './review.tsx';
import { adjustmentsOf, historyOf, isChallenge, OVERTIME_POINTS, withNames } from './score-sheet.ts';

export const crossword: GameUi<'crossword'> = {
  title: 'Crossword',
  blurb: 'The tile game, for one to four.',
  endings: { 'went-out': 'The last tile was played', 'scoreless-turns': 'Nobody scored for three rounds' },
  record: 'gcg',
  overtime: `Each minute of overtime that is begun costs ${OVERTIME_POINTS} points.`,
  Icon: () => <Tile letter="W" points={4} />,
  Board: CrosswordBoard,
  review: crosswordReview,
  Options,
  optionsFrom,
  termsOf,
  adjustmentsOf,
  historyOf,
  withNames,
  needsNotice: isChallenge,
};
