import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tile, TileSet } from '../../../../shared/words/tiles.ts';
import { Dialog } from '../../parts/dialog.tsx';
import { Button } from '../../parts/form.tsx';
import { Grid } from '../../parts/grid.tsx';
import { lay } from './draft.ts';
import { LetterTile, nameOfTile } from './letter-tile.tsx';
import type { Drafting } from './use-draft.ts';

const LETTERS_IN_A_ROW = 7;

interface Props<Choice> {
  readonly set: TileSet;
  onChoice(choice: Choice): void;
  onCancel(): void;
}

const BlankDialog = ({ set, onChoice, onCancel }: Props<Tile>): JSX.Element => (
  <Dialog title="The blank stands for" onCancel={onCancel}>
    <Grid
      name="rack"
      label="Letters"
      columns={LETTERS_IN_A_ROW}
      cells={set.letters.map((letter) => ({
        label: letter,
        onPress: () => onChoice(letter),
        content: <LetterTile tile={letter.toLowerCase()} set={set} />,
      }))}
      keys={({ key }) => (set.has(key.toUpperCase()) ? () => onChoice(key.toUpperCase()) : undefined)}
    />
  </Dialog>
);

/** Asks for the letter of a blank that is on its way to the board. */
export function BlankChoice({
  set,
  drafting: { draft, edit },
}: {
  set: TileSet;
  drafting: Drafting;
}): JSX.Element | null {
  const { blank } = draft;
  if (!blank) return null;
  return (
    <BlankDialog
      set={set}
      onChoice={(letter) => edit((now, squares) => lay(now, squares, blank.slot, blank.square, letter))}
      onCancel={() => edit((now) => ({ ...now, blank: undefined }))}
    />
  );
}

export function ExchangeDialog({
  rack,
  set,
  onChoice,
  onCancel,
}: Props<Tile[]> & { rack: readonly Tile[] }): JSX.Element {
  const [chosen, choose] = useState<readonly number[]>([]);
  const toggle = (slot: number) =>
    choose(chosen.includes(slot) ? chosen.filter((each) => each !== slot) : [...chosen, slot]);
  const cells = rack.map((tile, slot) => ({
    label: nameOfTile(tile, set),
    content: <LetterTile tile={tile} set={set} />,
    isPressed: chosen.includes(slot),
    onPress: () => toggle(slot),
  }));
  return (
    <Dialog title="Choose tiles to exchange" onCancel={onCancel}>
      <Grid name="rack" label="Tiles to exchange" columns={rack.length} cells={cells} />
      <Button
        primary
        disabled={chosen.length === 0}
        onClick={() => onChoice(rack.filter((_, slot) => chosen.includes(slot)))}
      >
        Exchange {chosen.length || ''}
      </Button>
    </Dialog>
  );
}
