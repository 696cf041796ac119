import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../sdk/types.ts';
import { events } from '../network/events.ts';
import { useLoaded } from '../network/requests.ts';
import { useSession } from '../session.ts';

/** A push can be lost. Moves are no reason to read the messages, so they have a backstop of their own. */
const [OPEN_BACKSTOP_MS, CLOSED_BACKSTOP_MS] = [10_000, 60_000];

export interface Messages {
  /** Undefined until they are first read. */
  readonly messages: readonly Message[] | undefined;
  /** Shows one that was just sent. */
  add(message: Message): void;
}

const merged = (known: readonly Message[], more: readonly Message[]): Message[] =>
  [...new Map([...known, ...more].map((each) => [each.number, each])).values()].sort(
    (one, other) => one.number - other.number,
  );

/** A game's messages, kept up to date by reading only those that are new. */
export function useMessages(game: string, isOpen: boolean): Messages {
  const { client } = useSession();
  const [messages, setMessages] = useState<readonly Message[]>();
  const [refresh, setRefresh] = useState(0);
  const readAgain = () => setRefresh((count) => count + 1);
  // One that was sent from here may be ahead of others that are yet to be read, so it does not count.
  const readUpTo = useRef(0);

  async function readNew(): Promise<void> {
    const fresh = await client.messages(game, { after: readUpTo.current }).all();
    readUpTo.current = fresh.at(-1)?.number ?? readUpTo.current;
    setMessages((known = []) => merged(known, fresh));
  }
  useLoaded(game, readNew, { refresh });
  useLayoutEffect(
    () =>
      events.subscribe((event) => {
        if (!event || (event.type === 'game.message' && event.data.gameId === game)) readAgain();
      }),
    [game],
  );
  useEffect(() => {
    const polling = setInterval(() => document.hidden || readAgain(), isOpen ? OPEN_BACKSTOP_MS : CLOSED_BACKSTOP_MS);
    return () => clearInterval(polling);
  }, [isOpen]);

  return { messages, add: (message) => setMessages((known = []) => merged(known, [message])) };
}
