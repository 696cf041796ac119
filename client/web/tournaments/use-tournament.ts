import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { Round, Standing, Tournament } from '../../sdk/types.ts';
import { events } from '../network/events.ts';
import { useAttempts, useLoaded } from '../network/requests.ts';
import { useErrorNotice } from '../notices.ts';
import { useSession } from '../session.ts';
import { gamesRunning, isOpen } from './wording.ts';

/** Nothing is pushed of the games of others, so the screen asks. */
const POLL_MS = 5000;
/** The standings are the long read, so they are read only this often unless the tournament is seen to change. */
const STANDINGS_MS = 60_000;

interface Snapshot {
  readonly tournament: Tournament;
  /** The last that was paired. */
  readonly round: Round | undefined;
  readonly standings: readonly Standing[];
  readonly standingsAt: number;
}

export interface LiveTournament extends Snapshot {
  readonly isBusy: boolean;
  /** Sends a change that is safe to repeat, and then reads the tournament again. */
  change(ask: () => Promise<unknown>): void;
}

/** What the standings follow from, as far as the short reads show it. */
const outline = ({ tournament, round }: Pick<Snapshot, 'tournament' | 'round'>): string =>
  JSON.stringify([tournament, gamesRunning(round) === 0 && round]);

/** A tournament, kept up to date. */
export function useTournament(id: string): { live?: LiveTournament; error?: Error } {
  const { client } = useSession();
  const [refresh, setRefresh] = useState(0);
  const [changes, setChanges] = useState(0);
  const readAgain = () => setRefresh((count) => count + 1);

  const loaded = useLoaded(`${id} ${changes}`, load, { refresh });
  async function load(): Promise<Snapshot> {
    const known = loaded.isCurrent ? loaded.value : undefined;
    const tournament = await client.getTournament(id);
    const round = tournament.round > 0 ? await client.getRound(id, tournament.round) : undefined;
    if (known && outline(known) === outline({ tournament, round }) && Date.now() - known.standingsAt < STANDINGS_MS) {
      return { ...known, round };
    }
    const standings = await client.standings(id, { crossTable: true, limit: LIMITS.itemsPerPage }).all();
    return { tournament, round, standings, standingsAt: Date.now() };
  }

  const { value, error } = loaded;
  // A cancelled tournament's games are aborted a moment later.
  const isPolled = value !== undefined && (isOpen(value.tournament) || gamesRunning(value.round) > 0);
  useEffect(() => {
    const polling = isPolled ? setInterval(() => document.hidden || readAgain(), POLL_MS) : undefined;
    return () => clearInterval(polling);
  }, [isPolled]);
  useLayoutEffect(() => events.subscribe((event) => (!event || event.data.tournamentId === id) && readAgain()), [id]);

  const { attempt, isBusy, error: refusal } = useAttempts();
  useErrorNotice('tournament', refusal);
  const change: LiveTournament['change'] = (ask) => attempt(ask, () => setChanges((count) => count + 1));
  return { live: value && { ...value, isBusy: isBusy || !loaded.isCurrent, change }, error };
}
