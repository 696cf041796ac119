import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Action, Game } from '../../sdk/types.ts';
import { useAttempts } from '../requests.ts';
import { useSession } from '../session.ts';
import { setClockBy } from './clock.tsx';

export interface LiveGame {
  readonly game: Game;
  /** Why the last thing tried in this position was refused. */
  readonly refusal?: Error;
  play(move: string): Promise<boolean>;
  act(action: Action): Promise<boolean>;
  join(): Promise<boolean>;
}

/** A game, kept up to date, and what can be done to it. */
export function useGame(id: string): { live?: LiveGame; error?: Error } {
  const { client } = useSession();
  const [game, setGame] = useState<Game>();
  const [error, setError] = useState<Error>();
  const [triedAt, setTriedAt] = useState<number>();
  const attempts = useAttempts();

  // A reply and the watch may overtake each other.
  const learn = useCallback(
    (news: Game) => setGame((known) => (known && known.version >= news.version ? known : news)),
    [],
  );

  useEffect(() => {
    const leaving = new AbortController();
    async function watch(): Promise<void> {
      for await (const news of client.watch(id, { signal: leaving.signal })) learn(news);
    }
    watch().catch(setError);
    return () => leaving.abort();
  }, [client, id, learn]);

  if (!game || error) return { error };

  const change = (request: () => Promise<Game>) =>
    attempts.attempt(async () => {
      setTriedAt(game.version);
      const changed = await request();
      setClockBy(changed);
      learn(changed);
    }, game.version);

  const live: LiveGame = {
    game,
    refusal: triedAt === game.version ? attempts.error : undefined,
    play: (move) => change(async () => (await client.move(game, move, { version: game.version })).game),
    act: (action) => change(async () => (await client.act(game, action)).game),
    join: () => change(() => client.join(game)),
  };
  return { live };
}
