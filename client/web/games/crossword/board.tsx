import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RACK_SIZE, type TileSet, tileSet } from '../../../../shared/words/tiles.ts';
import { Button } from '../../parts/form.tsx';
import type { BoardProps } from '../game-ui.ts';
import { Bag } from './bag.tsx';
import { OutPlayControls, TurnControls } from './controls.tsx';
import { BlankChoice } from './dialogs.tsx';
import { laidIn } from './draft.ts';
import { keysFor } from './keys.ts';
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
  const { move } = moveOf(own.board, laidIn(own.draft.held));

  function playWord(word: string): void {
    own.handIn();
    play(word);
  }
  const commit = drafting && mayMove && move ? () => playWord(move) : undefined;

  const keys = keysFor(drafting, set, commit);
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
        {drafting && <BlankChoice set={set} drafting={drafting} />}
      </div>
    </>
  );
}
