import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isTileSetName, TILE_SET_NAMES, tileSet } from '../../../../shared/words/tiles.ts';
import { Select } from '../../parts/form.tsx';
import { Tile } from '../../parts/tile.tsx';
import { useSession } from '../../session.ts';
import type { GameUi } from '../game-ui.ts';
import { CrosswordBoard } from './board.tsx';
import { adjustmentsOf, historyOf, isChallenge, withNames } from './score-sheet.ts';

const CHALLENGE_RULES: Readonly<Record<string, string>> = {
  void: 'No challenges',
  single: 'Free challenges',
  'five-point': 'Five-point challenges',
  'ten-point': 'Ten-point challenges',
  double: 'Double challenges',
};

const CHALLENGE_NOTES: Readonly<Record<string, string>> = {
  void: 'A word that is not in the list is refused at once.',
  single: 'Any word stands unless it is challenged. A wrong challenge costs nothing.',
  'five-point': 'Any word stands unless it is challenged. A wrong challenge gives the word’s player 5 points.',
  'ten-point': 'Any word stands unless it is challenged. A wrong challenge gives the word’s player 10 points.',
  double: 'Any word stands unless it is challenged. Whoever challenges wrongly loses their turn.',
};

/** A word list that is named like a tile set is in its language. */
const languageOf = (name: string): string => (isTileSetName(name) ? tileSet(name).language : `“${name}”`);

function Options(): JSX.Element {
  const { lexicons } = useSession().catalog;
  const [tiles, setTiles] = useState('en');
  const [chosen, choose] = useState<string>();
  const [challenge, setChallenge] = useState('void');
  const lexicon = chosen ?? (lexicons.includes(tiles) ? tiles : 'en');
  const choicesOf = (names: readonly string[]) => names.map((name) => [name, languageOf(name)] as const);
  return (
    <>
      <Select label="Tiles" name="tiles" choices={choicesOf(TILE_SET_NAMES)} onChoice={setTiles} />
      <Select label="Word list" name="lexicon" choices={choicesOf(lexicons)} value={lexicon} onChoice={choose} />
      <Select label="Challenges" name="challenge" choices={Object.entries(CHALLENGE_RULES)} onChoice={setChallenge} />
      <small class="note">{CHALLENGE_NOTES[challenge]}</small>
      {isTileSetName(lexicon) && lexicon !== tiles && (
        <p class="offer note" role="status">
          {!lexicons.includes(tiles) && `This site has no ${languageOf(tiles)} word list. `}
          Only {languageOf(lexicon)} words will count.
        </p>
      )}
    </>
  );
}

export const crossword: GameUi<'crossword'> = {
  title: 'Crossword',
  blurb: 'The tile game, for two to four.',
  endings: { 'went-out': 'The last tile was played', 'scoreless-turns': 'Nobody scored for three rounds' },
  record: 'gcg',
  Icon: () => <Tile letter="W" points={4} />,
  Board: CrosswordBoard,
  Options,
  optionsFrom: ({ tiles, lexicon, challenge }) => ({ tiles, lexicon, challenge }),
  termsOf({ options: { tiles = 'en', lexicon = 'en', challenge = 'void' } }) {
    const [ofTiles, ofWords] = [languageOf(tiles), languageOf(lexicon)];
    const languages = tiles === lexicon ? `${ofTiles} tiles and words` : `${ofTiles} tiles, ${ofWords} words`;
    return [languages, CHALLENGE_RULES[challenge] ?? challenge];
  },
  scoreOf: ({ state }, seat) => state.scores[seat],
  adjustmentsOf,
  historyOf,
  withNames,
  needsNotice: isChallenge,
};
