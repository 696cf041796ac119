import type { JSX } from 'preact';
import { TILE_SET_NAMES, tileSet } from '../../../../shared/words/tiles.ts';
import { Select } from '../../parts/form.tsx';
import { Tile } from '../../parts/tile.tsx';
import { useSession } from '../../session.ts';
import type { GameUi } from '../game-ui.ts';
import { CrosswordBoard } from './board.tsx';

const CHALLENGE_RULES = Object.entries({
  void: 'None needed',
  single: 'Free',
  'five-point': 'A wrong one gives 5 points',
  'ten-point': 'A wrong one gives 10 points',
  double: 'A wrong one loses the turn',
});

function Options(): JSX.Element {
  const lexicons = useSession().catalog.lexicons.map((name) => [name, name] as const);
  return (
    <>
      <Select label="Tiles" name="tiles" choices={TILE_SET_NAMES.map((name) => [name, tileSet(name).language])} />
      <Select label="Word list" name="lexicon" choices={[['', 'Default'], ...lexicons]} />
      <Select label="Challenges" name="challenge" choices={CHALLENGE_RULES} />
    </>
  );
}

export const crossword: GameUi<'crossword'> = {
  title: 'Crossword',
  blurb: 'The tile game, for two to four.',
  lacks: ['offer-takeback'],
  endings: { 'went-out': 'The last tile was played', 'scoreless-turns': 'Nobody scored for three rounds' },
  Icon: () => <Tile letter="W" points={4} />,
  Board: CrosswordBoard,
  Options,
  optionsFrom: ({ tiles, lexicon, challenge }) => ({ tiles, challenge, lexicon: lexicon || undefined }),
  scoreOf: ({ state }, seat) => state.scores[seat],
  moveText: ({ move }) => (move === '-' ? 'pass' : move),
};
