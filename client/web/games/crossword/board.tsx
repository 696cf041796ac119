import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Square } from '../../../../shared/games/crossword/rules/board.ts';
import { BLANK, letterOf, RACK_SIZE, type TileSet, tileSet } from '../../../../shared/words/tiles.ts';
import { Button } from '../../parts/form.tsx';
import type { BoardProps } from '../game-ui.ts';
import { Bag } from './bag.tsx';
import { OutPlayControls, TurnControls } from './controls.tsx';
import { BlankDialog } from './dialogs.tsx';
import { laidIn, lay, recall, type, undo } from './draft.ts';
import { moveOf } from './notation.ts';
import { isOutPlayPending } from './score-sheet.ts';
import { Rack, Squares } from './squares.tsx';
import { useDraft } from './use-draft.ts';

export function CrosswordBoard(props: BoardProps<'crossword'>): JSX.Element {
  const { game, shown, names, seat, mayMove, sending, play } = props;
  const { tiles = 'en', rackSize = RACK_SIZE } = game.options;
  const { layout, values } = game.state;
  const set: TileSet = { ...tileSet(tiles), points: (tile) => values[tile] ?? 0 };
  const own = useDraft(props);
  // Where seats share a device, a rack stays hidden until its player has it in hand.
  const [uncovered, uncover] = useState(game.moveCount === 0 ? seat : undefined);
  const isPlaying = seat !== undefined && game.status === 'active' && !game.seats[seat]?.dropped;
  const isCovered = isPlaying && game.mySeats.length > 1 && uncovered !== seat;
  const isPending = isOutPlayPending(game);
  const drafting = isPlaying && shown === game && !isCovered && !isPending ? own : undefined;
  const { draft, board, edit } = own;
  const { move } = moveOf(board, laidIn(draft.held));
  const { blank } = draft;

  function playWord(word: string): void {
    own.handIn();
    play(word);
  }
  const commit = drafting && mayMove && move ? () => playWord(move) : undefined;

  function keys({ key, shiftKey }: KeyboardEvent, focus?: Square): (() => void) | undefined {
    if (!drafting) return undefined;
    if (key === BLANK || /^\p{L}$/u.test(key)) {
      return () => edit((now, squares) => type(now, squares, key, focus, shiftKey && set.has(letterOf(key))));
    }
    if (key === 'Backspace') return () => edit(undo);
    if (key === 'Escape') return () => edit(recall);
    return key === 'Enter' && focus !== undefined && draft.picked === undefined ? commit : undefined;
  }

  const rack = (seat !== undefined && shown.state.racks[seat]) || [];
  const lastMove = (drafting && sending) || shown.lastMove?.move;
  return (
    <>
      <Squares
        layout={layout}
        board={drafting?.board ?? shown.state.board.flat()}
        lastMove={lastMove}
        set={set}
        drafting={drafting}
        keys={keys}
      />
      <div class="controls">
        <div class="tray">
          {isCovered ? (
            <Button primary onClick={() => uncover(seat)}>
              Show the tiles of <bdi>{names[seat]}</bdi>
            </Button>
          ) : (
            rack.length > 0 && (
              <Rack rack={rack} size={rackSize} set={set} drafting={drafting} keys={(event) => keys(event)} />
            )
          )}
          <Bag state={shown.state} set={set} seat={isCovered ? undefined : seat} />
        </div>
        {isPlaying && isPending && <OutPlayControls {...props} />}
        {isPlaying && !isPending && !isCovered && <TurnControls {...props} set={set} drafting={own} commit={commit} />}
        {drafting && blank && (
          <BlankDialog
            set={set}
            onChoice={(letter) => edit((now, squares) => lay(now, squares, blank.slot, blank.square, letter))}
            onCancel={() => edit((now) => ({ ...now, blank: undefined }))}
          />
        )}
      </div>
    </>
  );
}
