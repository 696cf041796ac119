import type { JSX } from 'preact';
import type { Game, Player } from '../../sdk/types.ts';
import { ADDRESSES, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { useRefresh } from '../network/events.ts';
import { useLoaded } from '../network/requests.ts';
import { shortened } from '../phrases.ts';
import { useSession } from '../session.ts';
import { isInvited, isMyTurn } from '../wording.ts';
import { gameRow, seatDue } from './game-row.tsx';
import { Icon } from './icon.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { Listing } from './listing.tsx';
import { QuickPairing } from './quick-pairing.tsx';
import { useList } from './use-list.ts';

const FINISHED_AT_FIRST = 5;
const LOBBY_AT_FIRST = 10;

function dueAt(game: Game): number {
  const deadline = seatDue(game)?.deadline;
  return deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER;
}

/** Those that wait for the player come first, and among them whichever runs out soonest. */
const byUrgency = (one: Game, other: Game): number =>
  Number(isMyTurn(other)) - Number(isMyTurn(one)) || dueAt(one) - dueAt(other);

function Kinds(): JSX.Element {
  return (
    <ul class="kinds" aria-label="Start a game">
      {useSession().catalog.games.map(({ kind }) => (
        <li key={kind}>
          <a class="card" href={ADDRESSES.newGame(kind)}>
            <Icon kind={kind} />
            <b>{uiOf(kind).title}</b>
            <small>{uiOf(kind).blurb}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Home({ player }: { player: Player }): JSX.Element {
  const { client, catalog } = useSession();
  const refresh = useRefresh();
  const { value: live, error } = useLoaded(
    'live',
    async () => {
      const lists = (['active', 'waiting'] as const).map((status) => client.myGames({ status }).all());
      return (await Promise.all(lists)).flat().toSorted(byUrgency);
    },
    { refresh },
  );
  const finished = useList('finished', (limit) => client.myGames({ over: true, limit }), {
    size: FINISHED_AT_FIRST,
    refresh,
  });
  const lobby = useList('lobby', (limit) => client.lobby({ limit }), {
    size: LOBBY_AT_FIRST,
    refresh,
    keep: ({ mySeats }) => mySeats.length === 0,
  });
  const rated = catalog.games.filter(({ seats }) => seats.max > 1).map(({ kind }) => kind);
  const turns = live?.filter(isMyTurn).length;
  useTitle(turns ? `(${turns}) Your move` : 'Play');

  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <a href={ADDRESSES.account}>
          Playing as <bdi>{shortened(player.name)}</bdi>
        </a>
      </header>
      <Kinds />
      <nav aria-label="More to do">
        <a href={ADDRESSES.tournaments}>Tournaments</a>
        <a href={ADDRESSES.reviewFile}>Review a PGN or GCG file</a>
      </nav>
      <div class="stack">
        <Listing title="Invitations" items={live?.filter(isInvited)} row={gameRow} />
        <Listing
          title="Your games"
          ifNone="None yet. Choose a game above to start one."
          items={live?.filter((game) => !isInvited(game))}
          error={error}
          row={gameRow}
        />
        <Listing title="Finished" {...finished} row={gameRow} />
      </div>
      <div class="stack">
        <QuickPairing player={player} />
        <Listing title="Lobby" ifNone="Nobody else is waiting for an opponent." {...lobby} row={gameRow} />
        {rated.length > 0 && <Leaderboard kinds={rated} refresh={refresh} />}
      </div>
    </div>
  );
}
