import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Client } from '../../sdk/client.ts';
import type { GameEvent } from '../../sdk/types.ts';
import { Store, useStore } from '../store.ts';

/** A push can be lost, and the lobby has none, so a screen is read now and then even while a socket is open. */
const BACKSTOP_MS = 15_000;
const WITHOUT_SOCKET_MS = 2000;
const OWN_GAMES = 'own games';
const NO_CHANGES = ['game.message', 'game.reminder'];

/** Each event as it is pushed, or undefined whenever some may have been missed. */
export const events = new Store<GameEvent | undefined>(undefined);

const openSockets = new Store<readonly string[]>([]);

for (const type of ['online', 'offline']) addEventListener(type, () => events.set(undefined));
document.addEventListener('visibilitychange', () => document.hidden || events.set(undefined));

/** Holds a socket for a player's own games, or for one that is watched. Without a client it holds none. */
export function useSocket(client: Client | undefined, game?: string): void {
  useEffect(() => {
    const leaving = new AbortController();
    const name = game ?? OWN_GAMES;
    const mark = (isOpen: boolean) =>
      openSockets.set([...openSockets.value.filter((each) => each !== name), ...(isOpen ? [name] : [])]);
    function onConnection(isOpen: boolean): void {
      if (leaving.signal.aborted) return;
      mark(isOpen);
      events.set(undefined);
    }
    // Where a socket is refused, screens are read more often instead.
    client
      ?.listen({ game, signal: leaving.signal, onEvent: (event) => events.set(event), onConnection })
      .catch(() => {});
    return () => {
      leaving.abort();
      mark(false);
    };
  }, [client, game]);
}

/** A count that rises whenever a game, or with none given any game, may have changed. */
export function useRefresh(game?: { id: string; isMine: boolean; isSettled: boolean }): number {
  const [count, setCount] = useState(0);
  const refresh = () => setCount((earlier) => earlier + 1);
  const isPushed = useStore(openSockets).includes(game && !game.isMine ? game.id : OWN_GAMES);
  const pauseMs = game && !isPushed ? WITHOUT_SOCKET_MS : BACKSTOP_MS;
  // A round lists its games a moment before they exist, so one may have been opened too soon.
  const isChange = ({ type, data }: GameEvent) =>
    !NO_CHANGES.includes(type) && (!game || data.gameId === game.id || type === 'tournament.round');
  useLayoutEffect(() => events.subscribe((event) => (!event || isChange(event)) && refresh()), [game?.id]);
  useEffect(() => {
    if (game?.isSettled) return;
    const polling = setInterval(() => (document.hidden && isPushed) || refresh(), pauseMs);
    return () => clearInterval(polling);
  }, [game?.isSettled, isPushed, pauseMs]);
  return count;
}
