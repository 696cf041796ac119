import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Submit, submitting } from '../parts/form.tsx';
import { Tile } from '../parts/tile.tsx';
import { inWords } from '../phrases.ts';
import { useSession } from '../session.ts';
import type { BoardProps, GameUi } from './game-ui.ts';
import { useLegalMoves } from './legal-moves.ts';
import { Position } from './position.tsx';
import { optionsFrom, SchemaFields } from './schema-fields.tsx';
import { webBoardOr } from './web-board.tsx';

const MOST_BUTTONS = 100;

function PlainBoard(props: BoardProps): JSX.Element {
  const { game, shown, seat, mayMove, play } = props;
  const legal = useLegalMoves(props) ?? [];
  const [typed, setTyped] = useState('');
  // The box is free for the next move at once. A refused one comes back, unless another has been begun.
  const send = submitting(async () => {
    setTyped('');
    if (!(await play(typed))) setTyped((since) => since || typed);
  });
  return (
    <>
      <Position game={game} shown={shown} />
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
  Board: webBoardOr(PlainBoard, kind),
  Options() {
    const offer = useSession().catalog.games.find((each) => each.kind === kind);
    return offer ? <SchemaFields schema={offer.optionsSchema} /> : null;
  },
  optionsFrom,
});
