import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeTiles } from '../../../../shared/words/spelling.ts';
import { RACK_SIZE, type TileSetName, tileSet } from '../../../../shared/words/tiles.ts';
import { Confirmed } from '../../parts/dialog.tsx';
import { Button } from '../../parts/form.tsx';
import { pointsIn } from '../../phrases.ts';
import { useLoaded } from '../../requests.ts';
import { useSession } from '../../session.ts';
import type { BoardProps } from '../game-ui.ts';
import { BlankDialog, ExchangeDialog } from './dialogs.tsx';
import { moveOf } from './draft.ts';
import { usePreview } from './preview.ts';
import { Rack, Squares } from './squares.tsx';
import { useDraft } from './use-draft.ts';

const HOW_TO = 'Drag tiles to the board, or tap a square and then type or tap them.';

function useHint({ game }: BoardProps<'crossword'>): [hint: string | undefined, ask: () => void] {
  const { client } = useSession();
  const [askedAt, setAskedAt] = useState<number>();
  const isWanted = askedAt === game.moveCount;
  const { value, error, isCurrent } = useLoaded(`${game.moveCount} ${isWanted}`, async () => {
    if (!isWanted) return undefined;
    const [best] = (await client.legalMoves(game, { limit: 1 }).page()).items;
    return best?.score ? `Try ${best.move}, for ${pointsIn(best.score)}` : 'No word scores: exchange or pass';
  });
  return [isCurrent ? (value ?? error?.message) : undefined, () => setAskedAt(game.moveCount)];
}

export function CrosswordBoard(props: BoardProps<'crossword'>): JSX.Element {
  const { game, shown, seat, mayMove, play } = props;
  const set = tileSet(game.options.tiles as TileSetName);
  const board = shown.state.board.flat();
  const rackIn = ({ state }: typeof game) => (seat === undefined ? undefined : state.racks[seat]) ?? [];
  const rack = rackIn(shown);
  const isPlaying = seat !== undefined && game.status === 'active';
  const kept = useDraft(game.state.board.flat(), rackIn(game));
  const draft = isPlaying && shown === game ? kept : undefined;
  const { move, flaw } = moveOf(board, draft?.laid ?? []);
  const preview = usePreview(game, mayMove ? move : undefined);
  const [hint, askHint] = useHint(props);
  const [isExchanging, setExchanging] = useState(false);

  async function send(text: string): Promise<void> {
    setExchanging(false);
    if (await play(text)) kept.recall();
  }

  const commit = mayMove && move ? () => send(move) : undefined;
  const tone = preview?.score === undefined ? (flaw ?? preview) && 'bad' : 'good';
  const remark = flaw ?? preview?.text ?? hint ?? (mayMove && !move ? HOW_TO : '');
  return (
    <div class="crossword">
      <Squares board={board} lastMove={shown.lastMove?.move} set={set} draft={draft} onEnter={commit} />
      <div class="tray">
        {rack.length > 0 && <Rack rack={rack} set={set} draft={draft} />}
        <p class="bag">
          <b>{shown.state.bagCount}</b> in the bag
        </p>
      </div>
      {isPlaying && (
        <>
          <p class={`preview ${tone ?? ''}`} aria-live="polite">
            {remark}
          </p>
          <div class="buttons">
            <Button primary disabled={!commit} onClick={commit}>
              Play{preview?.score !== undefined && ` for ${preview.score}`}
            </Button>
            <Button disabled={!draft} onClick={kept.laid.length > 0 ? kept.recall : kept.shuffle}>
              {kept.laid.length > 0 ? 'Recall' : 'Shuffle'}
            </Button>
            <Button disabled={!mayMove || game.state.bagCount < RACK_SIZE} onClick={() => setExchanging(true)}>
              Exchange
            </Button>
            <Confirmed label="Pass" question="Pass this turn?" disabled={!mayMove} onConfirm={() => send('pass')} />
            {game.options.challenge !== 'void' && (
              <Button disabled={!mayMove || !game.state.challengeable} onClick={() => send('challenge')}>
                Challenge
              </Button>
            )}
            {!game.rated && (
              <Button disabled={!mayMove} onClick={askHint}>
                Hint
              </Button>
            )}
          </div>
        </>
      )}
      {draft?.blank && (
        <BlankDialog
          set={set}
          onChoice={(letter) => draft.blank && draft.lay(draft.blank.slot, draft.blank.square, letter)}
          onCancel={draft.cancelBlank}
        />
      )}
      {isExchanging && (
        <ExchangeDialog
          rack={kept.order.flatMap((slot) => rack[slot] ?? [])}
          set={set}
          onChoice={(tiles) => send(`-${writeTiles(tiles)}`)}
          onCancel={() => setExchanging(false)}
        />
      )}
    </div>
  );
}
