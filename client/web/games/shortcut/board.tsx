import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tile as Held } from '../../../../shared/games/shortcut/state.ts';
import type { Game } from '../../../sdk/types.ts';
import { notify } from '../../notices.ts';
import { Confirmed } from '../../parts/dialog.tsx';
import { type Cell, Grid } from '../../parts/grid.tsx';
import { Tile } from '../../parts/tile.tsx';
import { pointsIn } from '../../phrases.ts';
import type { BoardProps } from '../game-ui.ts';
import { useLegalMoves } from '../legal-moves.ts';
import { useQueue } from './use-queue.ts';

const EMPTY = '-';

const nameOf = (letter: string, points: number | undefined): string =>
  points === undefined ? letter.toUpperCase() : `${letter.toUpperCase()}, ${pointsIn(points)}`;

/** The tiles that these moves take from a hand, by square, and what is left of it. */
function layOut(
  dealt: readonly (Held | null)[],
  moves: readonly string[],
): { laid: Map<number, Held>; hand: (Held | null)[] } {
  const [laid, hand] = [new Map<number, Held>(), [...dealt]];
  for (const move of moves) {
    const [position, letters = ''] = move.split(' ');
    for (const [offset, letter] of [...letters].entries()) {
      const slot = hand.findIndex((held) => held?.letter === letter);
      const held = hand[slot];
      if (!held) continue;
      laid.set(Number(position) + offset, held);
      hand[slot] = null;
    }
  }
  return { laid, hand };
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
  const { game, shown, moves, seat } = props;
  const { entries, multipliers } = shown.state;
  const legal = useLegalMoves(props);
  const [unanswered, enqueue] = useQueue(props);
  const [picked, pick] = useState<string>();
  const [cursor, setCursor] = useState<number>();
  const isPlaying = seat !== undefined && game.status === 'active' && shown === game;

  // The strip shows only letters, so their points are found by following the moves through the hand that was dealt.
  const played = layOut(
    game.options.hand ?? [],
    moves.map(({ move }) => move),
  ).laid;
  const { laid, hand } = layOut(shown.state.hand, isPlaying ? unanswered : []);
  const letterOn = (square: number) => (entries[square] === EMPTY ? laid.get(square)?.letter : entries[square]);
  const freeFrom = (start: number) => [...multipliers.keys()].find((square) => square >= start && !letterOn(square));
  const slotOf = (letter: string) => hand.findIndex((held) => held?.letter === letter);

  function lay(square: number, letter: string | undefined): void {
    pick(undefined);
    if (letter && isPlaying) enqueue(`${square} ${letter}`);
  }

  function type(focus: number, letter: string): void {
    const square = freeFrom(focus) ?? focus;
    if (slotOf(letter) === -1) notify({ topic: 'refusal', kind: 'error', text: `You have no ${letter.toUpperCase()}` });
    else {
      lay(square, letter);
      setCursor(freeFrom(square + 1));
    }
  }

  function squareCell(multiplier: number, square: number): Cell {
    const letter = letterOn(square);
    const points = (played.get(square) ?? laid.get(square))?.points;
    const gain = legal?.find(({ move }) => move === `${square} ${picked}`)?.score;
    const outlook = gain === undefined ? undefined : `scores +${gain}`;
    return {
      label: [`Square ${square}`, `times ${multiplier}`, letter ? nameOf(letter, points) : outlook]
        .filter(Boolean)
        .join(', '),
      marks: { [`times-${Math.min(multiplier, 3)}`]: true, target: outlook },
      onPress: () => lay(square, picked),
      content: (
        <>
          {letter ? <Tile letter={letter} points={points} /> : <b>{outlook && `+${gain}`}</b>}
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
      onPress: () => pick(isPlaying && held.letter !== picked ? held.letter : undefined),
      drag:
        isPlaying && isNext
          ? {
              onLift: () => pick(held.letter),
              onDrop: (target) => target?.grid === 'strip' && lay(target.index, held.letter),
            }
          : undefined,
    };
  }

  const columns = Math.max(multipliers.length, hand.length);
  return (
    <>
      <div class="board felt">
        <Grid
          name="strip"
          label="Strip"
          columns={columns}
          cursor={cursor}
          cells={multipliers.map(squareCell)}
          keys={({ key }, square) =>
            isPlaying && /^[a-z]$/i.test(key) ? () => type(square, key.toLowerCase()) : undefined
          }
          onLeave={() => setCursor(undefined)}
        />
        <Grid name="rack" label="Hand" columns={columns} cells={hand.map(handCell)} />
      </div>
      <div class="controls">
        <p class="preview">{advice(shown)}</p>
        {isPlaying && (
          <Confirmed label="Finish" question="Finish with the strip as it is?" onConfirm={() => enqueue('quit')} />
        )}
      </div>
    </>
  );
}
