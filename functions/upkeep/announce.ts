import { type Match, playersOf, seatsHeld, seatsOffered, seatsWhere, updatedAt } from '../../shared/match/match.ts';
import { describeChange } from '../../shared/match/messages.ts';
import { flagFall, isOver, type MatchState, turnOf, viewerAt } from '../../shared/match/state.ts';
import { excerpt, isoTime } from '../../shared/text.ts';
import type { Shape } from '../api/replies.ts';
import { type Account, APPLICATION, readAccounts } from '../store/accounts.ts';
import { forgetSocket, openSockets } from '../store/sockets.ts';
import type { Upkeep } from './queue.ts';

/** A connection is reported gone until its handshake ends, so a young one is given the benefit of the doubt. */
const HANDSHAKE_MS = 10_000;
/** Keeps an event well inside a WebSocket frame. */
const LONGEST_MESSAGE = 4000;

export type Audience = ReadonlyMap<string, Account>;

const listenersOf = (match: Match): string[] => [...playersOf(match), APPLICATION];

/** Everyone who may hear of these matches, in one read. */
export async function audienceOf({ table }: Upkeep, matches: readonly Match[]): Promise<Audience> {
  const accounts = await readAccounts(table, matches.flatMap(listenersOf));
  return new Map(accounts.flatMap((account) => (account ? [[account.id, account]] : [])));
}

const channelsOf = (account: Account, now: number) => ({
  sockets: openSockets(account, now),
  webhooks: account.webhooks.filter(({ failure }) => !failure?.disabled),
});

/** The match's players, and the application, as far as they have a socket or a webhook. */
export const listenersIn = (audience: Audience, match: Match, now: number): Account[] =>
  listenersOf(match)
    .flatMap((id) => audience.get(id) ?? [])
    .filter((account) => Object.values(channelsOf(account, now)).flat().length > 0);

function typeFor(standing: MatchState, listener: string): Shape<'Event'>['type'] {
  if (isOver(standing)) return 'game.finished';
  return seatsOffered(standing.match, listener).length > 0 ? 'game.invited' : 'game.updated';
}

function eventFor(standing: MatchState, listener: string): Shape<'Event'> {
  const { match, status, result } = standing;
  const deadline = flagFall(standing);
  return {
    type: typeFor(standing, listener),
    timestamp: isoTime(updatedAt(match)),
    data: {
      gameId: match.id,
      kind: match.kind,
      version: match.version,
      status,
      players: match.seats.map(({ player }) => player),
      mySeats: seatsWhere(match, ({ player }) => player === listener),
      turn: turnOf(standing),
      deadline: deadline === null ? null : isoTime(deadline),
      result,
      message: excerpt(describeChange(standing, viewerAt(standing, seatsHeld(match, listener))), LONGEST_MESSAGE),
      metadata: match.metadata,
    },
  };
}

async function tell(upkeep: Upkeep, standing: MatchState, account: Account): Promise<void> {
  const { sockets, webhooks } = channelsOf(account, upkeep.now());
  const { match } = standing;
  const event = eventFor(standing, account.id);
  const occasion = `${match.id}_${isOver(standing) ? 'end' : match.version}`;

  const pushes = sockets.map(async ({ id, openedAt }) => {
    const isGone = (await upkeep.push(id, JSON.stringify(event))) === 'gone';
    if (isGone && upkeep.now() > openedAt + HANDSHAKE_MS) await forgetSocket(upkeep.table, account, id);
  });
  const deliveries = webhooks.map(({ id }) =>
    upkeep.enqueue({
      type: 'deliver',
      id: `msg_${occasion}_${id}`,
      account: account.id,
      webhook: id,
      event,
      failures: 0,
    }),
  );
  await Promise.all([...pushes, ...deliveries]);
}

/** Tells each of the match's players, and the application, how it stands: by socket now, and by webhook soon. */
export async function announce(upkeep: Upkeep, standing: MatchState, audience: Audience): Promise<void> {
  const listeners = listenersIn(audience, standing.match, upkeep.now());
  await Promise.all(listeners.map((account) => tell(upkeep, standing, account)));
}
