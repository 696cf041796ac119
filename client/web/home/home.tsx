import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { Player } from '../../sdk/types.ts';
import { ADDRESSES, useTitle } from '../address.ts';
import { uiOf } from '../games/catalog.ts';
import { Button } from '../parts/form.tsx';
import { ErrorText } from '../parts/notices.tsx';
import { useLoaded } from '../requests.ts';
import { useSession } from '../session.ts';
import { isInvited, isMyTurn } from '../wording.ts';
import { GameList } from './game-list.tsx';
import { Icon } from './icon.tsx';
import { Leaderboard } from './leaderboard.tsx';

/** The lobby has no events of its own. */
const REFRESH_MS = 15_000;
const FINISHED_AT_FIRST = 5;
const LOBBY_SIZE = 50;

/** A count that rises whenever the lists may have changed. */
function useNews(): number {
  const { client } = useSession();
  const [news, setNews] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    const hear = () => setNews((count) => count + 1);
    const refreshing = setInterval(() => document.hidden || hear(), REFRESH_MS);
    // If listening fails, reading the lists again shows why.
    client.listen({ signal: leaving.signal, onEvent: hear, onConnection: hear }).catch(hear);
    return () => {
      leaving.abort();
      clearInterval(refreshing);
    };
  }, [client]);
  return news;
}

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
  const { client } = useSession();
  const news = useNews();
  const [limit, setLimit] = useState(FINISHED_AT_FIRST);
  const { value, error } = useLoaded(`${news} ${limit}`, async () => {
    const [active, waiting, finished, lobby] = await Promise.all([
      client.myGames({ status: 'active' }).all(),
      client.myGames({ status: 'waiting' }).all(),
      client.myGames({ status: 'finished', limit }).page(),
      client.lobby({ limit: LOBBY_SIZE }).page(),
    ]);
    return { active, waiting, finished, lobby: lobby.items.filter(({ mySeats }) => mySeats.length === 0) };
  });
  const { active = [], waiting = [], finished, lobby } = value ?? {};
  const mine = active.filter(isMyTurn);
  const others = [...active.filter((game) => !isMyTurn(game)), ...waiting.filter((game) => !isInvited(game))];
  useTitle(mine.length > 0 ? `(${mine.length}) Your move` : 'Play');

  return (
    <div class="home">
      <header>
        <h1>What shall we play?</h1>
        <a href={ADDRESSES.account}>
          Playing as <bdi>{player.name}</bdi>
        </a>
      </header>
      <Kinds />
      <div class="stack">
        <ErrorText error={error} />
        <GameList title="Invitations" games={waiting.filter(isInvited)} />
        <GameList
          title="Your games"
          games={value && [...mine, ...others]}
          ifNone="None yet. Choose a game above to start one."
        />
        <GameList title="Finished" games={finished?.items} />
        {finished?.next && (
          <Button onClick={() => setLimit(Math.min(limit * 4, LIMITS.itemsPerPage))}>Show more</Button>
        )}
      </div>
      <div class="stack">
        <GameList title="Lobby" games={lobby} ifNone="Nobody else is waiting for an opponent." />
        <Leaderboard />
      </div>
    </div>
  );
}
