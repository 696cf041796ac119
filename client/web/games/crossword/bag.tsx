import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../shared/text.ts';
import { BLANK, type Tile, type TileSet } from '../../../../shared/words/tiles.ts';
import type { Game } from '../../../sdk/types.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { LetterTile, nameOfTile } from './letter-tile.tsx';

interface Props {
  readonly state: Game<'crossword'>['state'];
  readonly set: TileSet;
  /** The seat whose rack is on show, if any. */
  readonly seat: number | undefined;
}

const Y_IS_A_VOWEL = ['fr', 'no', 'pl', 'sv'];

const isVowel = (tile: Tile, { name }: TileSet): boolean =>
  /^[AEIOUÆØ]/.test(tile.normalize('NFD')) || (tile === 'Y' && Y_IS_A_VOWEL.includes(name));

function Unseen({ state: { unseen, racks, bagCount }, set, seat }: Props): JSX.Element {
  // Where seats share a device the server sees all their racks, and leaving those out would give them away.
  const tiles = [...unseen, ...racks.flatMap((rack, holder) => (holder !== seat && rack) || [])];
  const countOf = (wanted: Tile) => tiles.filter((tile) => tile === wanted).length;
  const [vowels, blanks] = [tiles.filter((tile) => isVowel(tile, set)).length, countOf(BLANK)];
  return (
    <>
      <p>
        {bagCount} in the bag{tiles.length > bagCount && ` and ${tiles.length - bagCount} on racks`}:{' '}
        {counted(vowels, 'vowel')}, {counted(tiles.length - vowels - blanks, 'consonant')} and{' '}
        {counted(blanks, 'blank')}
      </p>
      <ul class="unseen">
        {[...set.letters, BLANK].map((tile) => (
          <li key={tile} class={countOf(tile) === 0 ? 'gone' : undefined}>
            <span role="img" aria-label={nameOfTile(tile, set)}>
              <LetterTile tile={tile} set={set} />
            </span>
            <b>{countOf(tile)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** The bag's count, which opens the tiles that are still to come. */
export function Bag(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="bag" title="Unseen tiles" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <b>{props.state.bagCount}</b> in bag
      </button>
      {isOpen && (
        <Dialog title="Unseen tiles" leave="Close" onCancel={() => setOpen(false)}>
          <Unseen {...props} />
        </Dialog>
      )}
    </>
  );
}
