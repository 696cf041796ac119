import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../../../shared/games/crossword/rules/board.ts';
import type { Variant } from '../../../../shared/games/crossword/rules/variant.ts';
import { splitTiles, writeTiles } from '../../../../shared/words/spelling.ts';
import { Button } from '../../parts/form.tsx';
import type { SceneProps } from '../game-ui.ts';
import { BlankChoice, ExchangeDialog } from './dialogs.tsx';
import { fitted, laidIn, NO_DRAFT, recall } from './draft.ts';
import { keysFor } from './keys.ts';
import { laidBy, moveOf } from './notation.ts';
import { Rack, Squares } from './squares.tsx';
import type { Drafting } from './use-draft.ts';

interface Props extends SceneProps {
  readonly variant: Variant;
  readonly board: Board;
  readonly lastMove: string | undefined;
  readonly canExchange: boolean;
}

/** A board of a game that is over, which shows the better move or takes another try. */
export function StudyBoard(props: Props): JSX.Element {
  const { variant, board, lastMove, canExchange, reviewed, showsBest, onMove, remark } = props;
  const { layout, set, rackSize } = variant;
  const rack = splitTiles(reviewed?.rack ?? '');
  const [saved, save] = useState(NO_DRAFT);
  const [isExchanging, setExchanging] = useState(false);
  const draft = fitted(saved, rack, board);
  const drafting: Drafting | undefined = onMove && {
    draft,
    board,
    edit: (change) => save((now) => change(fitted(now, rack, board), board)),
  };
  const { move, flaw } = moveOf(board, laidIn(draft.held));
  const commit = onMove && move ? () => onMove(move) : undefined;
  const keys = keysFor(drafting, set, commit);

  function exchange(tiles: readonly string[]): void {
    setExchanging(false);
    save(recall);
    onMove?.(`-${writeTiles(tiles)}`);
  }

  return (
    <>
      <Squares
        layout={layout}
        board={board}
        lastMove={lastMove}
        suggested={showsBest ? laidBy(reviewed?.best ?? '', board) : undefined}
        set={set}
        drafting={drafting}
        keys={keys}
      />
      <div class="controls">
        <div class="tray">
          {rack.length > 0 && (
            <Rack rack={rack} size={rackSize} set={set} drafting={drafting} keys={(event) => keys(event)} />
          )}
        </div>
        {drafting && (
          <>
            <p class="preview" aria-live="polite">
              {flaw ?? remark}
            </p>
            <div class="buttons">
              <Button primary disabled={!commit} onClick={commit}>
                Play
              </Button>
              <Button onClick={() => drafting.edit(recall)}>Recall</Button>
              <Button disabled={!canExchange} onClick={() => setExchanging(true)}>
                Exchange
              </Button>
            </div>
            <BlankChoice set={set} drafting={drafting} />
            {isExchanging && (
              <ExchangeDialog rack={rack} set={set} onChoice={exchange} onCancel={() => setExchanging(false)} />
            )}
          </>
        )}
      </div>
    </>
  );
}
