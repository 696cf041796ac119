import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADDRESSES } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useLoaded } from '../network/requests.ts';
import { Download } from '../parts/download.tsx';
import { ErrorText } from '../parts/form.tsx';
import { useSession } from '../session.ts';
import type { LiveTournament } from './use-tournament.ts';
import { type Board, nameOf, resultOf } from './wording.ts';

function BoardRow({ board }: { board: Board }): JSX.Element {
  const [first, second] = board.names.map(nameOf);
  const line = (
    <>
      <small>{board.board}</small>
      <span class="who">
        <b>
          <bdi>{first}</bdi> – <bdi>{second}</bdi>
        </b>
      </span>
      <span class="standing">
        <span class={board.status === 'active' ? 'tag good' : 'tag'}>{resultOf(board)}</span>
      </span>
    </>
  );
  return board.game ? (
    <li>
      <a href={ADDRESSES.game(board.game)}>{line}</a>
    </li>
  ) : (
    <li class="place">{line}</li>
  );
}

/** The boards of the latest round, or of an earlier one that is chosen. */
export function Rounds({ live: { tournament, round: latest, standings } }: { live: LiveTournament }): JSX.Element {
  const { client } = useSession();
  const [chosen, setChosen] = useState<number>();
  const earlier = useLoaded(`${chosen}`, () => (chosen ? client.getRound(tournament, chosen) : undefined));
  const shown = chosen ? earlier.value : latest;
  const bye = standings.find(({ player }) => player === shown?.bye);
  const { record } = uiOf(tournament.kind);
  return (
    <section class="card listing boards" aria-label="Boards">
      <header>
        <h2>Boards</h2>
        <select
          aria-label="Round"
          value={chosen ?? tournament.round}
          onChange={({ currentTarget: { value } }) =>
            setChosen(Number(value) < tournament.round ? Number(value) : undefined)
          }
        >
          {Array.from({ length: tournament.round }, (_, index) => (
            <option key={index} value={index + 1}>
              Round {index + 1}
            </option>
          ))}
        </select>
      </header>
      <ErrorText text={earlier.error?.message} />
      <ol>
        {shown?.games.map((board) => (
          <BoardRow key={board.board} board={board} />
        ))}
      </ol>
      {bye && (
        <p>
          <bdi>{nameOf(bye.name)}</bdi> {tournament.system === 'swiss' ? 'has the bye' : 'sits out'}.
        </p>
      )}
      {shown && record && (
        <Download
          name={`${tournament.name} round ${shown.round}`}
          extension={record}
          read={() => client.roundRecord(tournament, shown.round)}
        />
      )}
    </section>
  );
}
