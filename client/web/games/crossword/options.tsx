import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FULL_RACK_BONUS, isTileSetName, RACK_SIZE, TILE_SET_NAMES, tileSet } from '../../../../shared/words/tiles.ts';
import type { Game } from '../../../sdk/types.ts';
import { type Answers, type Choices, Select } from '../../parts/form.tsx';
import { useSession } from '../../session.ts';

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

const LAYOUTS = Object.entries({ standard: 'Standard, 15×15', large: 'Large, 21×21' });
const HINTS = Object.entries({ on: 'On request', off: 'None' });
const RACK_SIZES: Choices = [5, 6, 7, 8, 9].map((size) => [`${size}`, `${size}`]);
const BONUSES: Choices = [0, 20, 35, 40, 50, 75, 100].map((bonus) => [`${bonus}`, `${bonus} points`]);

/** The one language that has a large set of tiles. */
const LARGE_TILES = 'en';

function HouseRules(): JSX.Element {
  const [rackSize, setRackSize] = useState(`${RACK_SIZE}`);
  const [bonus, setBonus] = useState(`${FULL_RACK_BONUS}`);
  return (
    <details class="note">
      <summary>Rack, bonus and hints</summary>
      <div class="fields">
        <Select label="Rack size" name="rackSize" choices={RACK_SIZES} value={rackSize} onChoice={setRackSize} />
        <Select label="Bonus for a full rack" name="bingoBonus" choices={BONUSES} value={bonus} onChoice={setBonus} />
        <Select label="Hints" name="hints" choices={HINTS} />
      </div>
    </details>
  );
}

function Challenges(): JSX.Element {
  const [challenge, setChallenge] = useState('void');
  return (
    <>
      <Select label="Challenges" name="challenge" choices={Object.entries(CHALLENGE_RULES)} onChoice={setChallenge} />
      <small class="note">{CHALLENGE_NOTES[challenge]}</small>
    </>
  );
}

export function Options({ players }: { players: number }): JSX.Element {
  const { lexicons } = useSession().catalog;
  const [layout, setLayout] = useState('standard');
  const [tiles, setTiles] = useState('en');
  const [chosen, choose] = useState<string>();
  const lexicon = chosen ?? (lexicons.includes(tiles) ? tiles : 'en');
  const choicesOf = (names: readonly string[]) => names.map((name) => [name, languageOf(name)] as const);
  return (
    <>
      <Select label="Board" name="layout" choices={LAYOUTS} onChoice={setLayout} />
      <Select label="Tiles" name="tiles" choices={choicesOf(TILE_SET_NAMES)} onChoice={setTiles} />
      <Select label="Word list" name="lexicon" choices={choicesOf(lexicons)} value={lexicon} onChoice={choose} />
      {players > 1 && <Challenges />}
      {layout === 'large' && (
        <small class="note">
          {tiles === LARGE_TILES
            ? 'The large board comes with 200 tiles.'
            : `${languageOf(tiles)} has no large set, so the large board comes with the usual tiles.`}
        </small>
      )}
      {isTileSetName(lexicon) && lexicon !== tiles && (
        <p class="offer note" role="status">
          {!lexicons.includes(tiles) && `This site has no ${languageOf(tiles)} word list. `}
          Only {languageOf(lexicon)} words will count.
        </p>
      )}
      <HouseRules />
    </>
  );
}

export function optionsFrom(answers: Answers): Record<string, unknown> {
  const { layout, tiles, lexicon, challenge, rackSize, bingoBonus, hints } = answers;
  return {
    layout,
    distribution: tiles === LARGE_TILES ? layout : 'standard',
    tiles,
    lexicon,
    challenge,
    rackSize: Number(rackSize),
    bingoBonus: Number(bingoBonus),
    hints: hints === 'on',
  };
}

/** Beyond the language and the challenges, only what differs from the standard game. */
export function termsOf({ options, seats }: Game<'crossword'>): string[] {
  const { tiles = 'en', lexicon = 'en', challenge = 'void', endRack, hints } = options;
  const { layout, distribution, rackSize = RACK_SIZE, bingoBonus = FULL_RACK_BONUS } = options;
  const [ofTiles, ofWords] = [languageOf(tiles), languageOf(lexicon)];
  return [
    layout === 'large' && 'Large board',
    typeof layout === 'object' && `Custom ${layout.length}×${layout.length} board`,
    distribution === 'large' && '200 tiles',
    typeof distribution === 'object' && 'Custom tiles',
    rackSize !== RACK_SIZE && `Racks of ${rackSize}`,
    bingoBonus !== FULL_RACK_BONUS && (bingoBonus === 0 ? 'No bonus' : `Bonus of ${bingoBonus}`),
    endRack === 'double' && 'Going out counts double',
    hints === false && 'No hints',
    tiles === lexicon ? `${ofTiles} tiles and words` : `${ofTiles} tiles, ${ofWords} words`,
    seats.length === 1 ? 'Solo' : (CHALLENGE_RULES[challenge] ?? challenge),
  ].filter((term) => term !== false);
}
