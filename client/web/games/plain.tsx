import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { Button, Submit, submitting } from '../parts/form.tsx';
import { Tile } from '../parts/tile.tsx';
import { inWords } from '../phrases.ts';
import { useSession } from '../session.ts';
import type { BoardProps, GameUi } from './game-ui.ts';
import { useLegalMoves } from './legal-moves.ts';

const MOST_BUTTONS = 100;

function PlainBoard(props: BoardProps): JSX.Element {
  const { game, shown, seat, mayMove, play } = props;
  const { client } = useSession();
  const after = shown === game ? undefined : shown.moveCount;
  const board = useLoaded(`${game.version} ${after}`, () => client.boardText(game, { after }));
  const legal = useLegalMoves(props) ?? [];
  useErrorNotice('board', board.error);
  const [typed, setTyped] = useState('');
  // The box is free for the next move at once. A refused one comes back, unless another has been begun.
  const send = submitting(async () => {
    setTyped('');
    if (!(await play(typed))) setTyped((since) => since || typed);
  });
  return (
    <>
      <pre class="board text-board">{board.value}</pre>
      <div class="controls">
        {seat !== undefined && game.status === 'active' && (
          <form class="inline" onSubmit={send}>
            <label>
              Your move
              <input
                type="text"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
                required
                autocomplete="off"
                autocapitalize="off"
              />
            </label>
            <Submit disabled={!mayMove}>Play</Submit>
          </form>
        )}
        {legal.length > 0 && (
          <fieldset class="row" aria-label="Legal moves">
            {legal.slice(0, MOST_BUTTONS).map(({ move, san }) => (
              <Button key={move} onClick={() => play(move)}>
                {san ?? move}
              </Button>
            ))}
          </fieldset>
        )}
      </div>
    </>
  );
}

/** For an operator's own game, of which only the API's common parts are known. */
export const plainUi = (kind: string): GameUi => ({
  title: inWords(kind),
  blurb: "This site's own game.",
  Icon: () => <Tile letter={kind.charAt(0)} />,
  Board: PlainBoard,
});
