import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tile as Held } from '../../../../shared/games/shortcut/state.ts';
import type { Game, PlayedMove } from '../../../sdk/types.ts';
import { Confirmed } from '../../parts/dialog.tsx';
import { type Cell, Grid } from '../../parts/grid.tsx';
import { Tile } from '../../parts/tile.tsx';
import { pointsIn } from '../../phrases.ts';
import type { BoardProps } from '../game-ui.ts';
import { useLegalMoves } from '../legal-moves.ts';

const EMPTY = '-';

const nameOf = (letter: string, points: number | undefined): string =>
  points === undefined ? letter.toUpperCase() : `${letter.toUpperCase()}, ${pointsIn(points)}`;

/** The strip shows only letters, so their points are found by following the moves through the hand that was dealt. */
function tilesLaid({ options }: Game<'shortcut'>, moves: readonly PlayedMove[]): (Held | undefined)[] {
  const hand = [...(options.hand as Held[])];
  const laid: (Held | undefined)[] = [];
  for (const { move } of moves) {
    const [position, letters = ''] = move.split(' ');
    for (const [offset, letter] of [...letters].entries()) {
      const slot = hand.findIndex((held) => held.letter === letter);
      [laid[Number(position) + offset]] = hand.splice(slot, 1);
    }
  }
  return laid;
}

function advice({ status, options, state: { isWord, best } }: Game<'shortcut'>): string {
  if (status === 'active') {
    const goal = options.lexicon ? ' The letters must end as one unbroken word.' : '';
    return `Each square multiplies the points of the tile on it.${goal}`;
  }
  const verdict = isWord === false ? 'That is not a word, so it scores nothing. ' : '';
  return best ? `${verdict}The best word was ${best.word.toUpperCase()}, for ${pointsIn(best.score)}.` : verdict;
}

export function ShortcutBoard(props: BoardProps<'shortcut'>): JSX.Element {
  const { game, shown, moves, mayMove, play } = props;
  const { entries, multipliers, hand } = shown.state;
  const legal = useLegalMoves(props);
  const [picked, pick] = useState<string>();
  const laid = tilesLaid(game, moves);
  const slotOf = (letter: string | undefined) => hand.findIndex((held) => held?.letter === letter && held);

  function lay(square: number, letter: string | undefined): void {
    pick(undefined);
    if (letter && mayMove) play(`${square} ${letter}`);
  }

  function squareCell(multiplier: number, square: number): Cell {
    const letter = entries[square] === EMPTY ? undefined : entries[square];
    const gain = legal?.find(({ move }) => move === `${square} ${picked}`)?.score;
    const outlook = gain === undefined ? undefined : `scores +${gain}`;
    const holds = letter && nameOf(letter, laid[square]?.points);
    return {
      label: [`Square ${square}`, `times ${multiplier}`, holds ?? outlook].filter(Boolean).join(', '),
      marks: { [`times-${Math.min(multiplier, 3)}`]: true, target: outlook },
      onPress: () => lay(square, picked),
      content: (
        <>
          {letter ? <Tile letter={letter} points={laid[square]?.points} /> : <b>{outlook && `+${gain}`}</b>}
          <i data-name={`×${multiplier}`} />
        </>
      ),
    };
  }

  /** Of two equal letters the game always takes the first, so the second waits. */
  function handCell(held: Held | null, slot: number): Cell {
    if (!held) return { label: 'Empty slot' };
    const isNext = slotOf(held.letter) === slot;
    return {
      label: `${nameOf(held.letter, held.points)}${isNext ? '' : ', after its twin'}`,
      content: <Tile {...held} />,
      marks: { waiting: !isNext },
      isPressed: isNext && picked === held.letter,
      onPress: () => pick(mayMove && held.letter !== picked ? held.letter : undefined),
      drag:
        mayMove && isNext
          ? {
              onLift: () => pick(held.letter),
              onDrop: (place) => place?.grid === 'strip' && lay(place.index, held.letter),
            }
          : undefined,
    };
  }

  const columns = Math.max(multipliers.length, hand.length);
  return (
    <div class="stack">
      <div class="felt">
        <Grid
          name="strip"
          label="Strip"
          columns={columns}
          cells={multipliers.map(squareCell)}
          keys={(key, square) => (/^[a-z]$/i.test(key) ? () => lay(square, key) : undefined)}
        />
        <Grid name="rack" label="Hand" columns={columns} cells={hand.map(handCell)} />
      </div>
      <p class="preview">{advice(shown)}</p>
      {mayMove && (
        <Confirmed label="Finish" question="Finish with the strip as it is?" onConfirm={() => play('quit')} />
      )}
    </div>
  );
}
