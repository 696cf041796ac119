import type { Client } from '../../sdk/client.ts';
import { ApiError } from '../../sdk/errors.ts';
import { newKey } from '../../sdk/transport.ts';
import type { Action, Game } from '../../sdk/types.ts';
import { ADDRESSES, goTo } from '../address.ts';
import { dismiss, type Notice, notify } from '../notices.ts';
import { recall, remember, Store } from '../store.ts';
import { untilAnswered } from './connection.ts';

/** A move names its seat where several seats are to move. */
export type Change = { readonly move: string; readonly seat?: number } | { readonly action: Action | 'join' };

/** A change on its way. Its key makes every repeat harmless, and a move's version keeps it from a later position. */
type Unanswered = Change & {
  readonly key: string;
  readonly game: string;
  readonly version: number;
  readonly position: string;
};

interface Sender {
  readonly client: Client;
  readonly player?: { readonly id: string };
}

const OVERTAKEN = ['stale-version', 'game-not-active', 'not-your-turn'];

export const outbox = new Store<readonly Unanswered[]>([]);

/** The game in each reply, for whichever screen shows it by then. */
export const replies = new Store<Game | undefined>(undefined);

/** Why the last change to be refused was. */
export const refusals = new Store<Error | undefined>(undefined);

/** Differs after any move or takeback. */
export const positionOf = ({ moveCount, lastMove }: Game): string => `${moveCount} ${lastMove?.playedAt}`;

const savedFor = ({ player }: Sender): Unanswered[] => recall('localStorage', `unsent.${player?.id}`) ?? [];

/** Only moves outlive the page: a resignation should not go out when it is opened again a day later. */
function track(sender: Sender, change: Unanswered, isWaiting: boolean): void {
  const updated = (all: readonly Unanswered[]) => [
    ...all.filter(({ key }) => key !== change.key),
    ...(isWaiting ? [change] : []),
  ];
  outbox.set(updated(outbox.value));
  const moves = updated(savedFor(sender)).filter((each) => 'move' in each);
  remember('localStorage', `unsent.${sender.player?.id}`, moves.length > 0 ? moves : undefined);
}

async function request(client: Client, change: Unanswered): Promise<Game> {
  const { game, version, key: idempotencyKey } = change;
  if ('move' in change) {
    return (await client.move(game, change.move, { seat: change.seat, version, idempotencyKey })).game;
  }
  if (change.action === 'join') return client.join(game, { idempotencyKey });
  return (await client.act(game, change.action, { idempotencyKey })).game;
}

function noticeOf(change: Unanswered, error: Error): Notice {
  const address = ADDRESSES.game(change.game);
  const choices = location.hash === address ? [] : [['Open', () => goTo(address)] as const];
  if ('move' in change && error instanceof ApiError && OVERTAKEN.includes(error.code)) {
    return { topic: 'overtaken', kind: 'error', text: 'The game moved on, so your move was not played', choices };
  }
  return { topic: 'refusal', kind: 'error', text: error.message, choices };
}

async function deliver(sender: Sender, change: Unanswered): Promise<boolean> {
  track(sender, change, true);
  try {
    replies.set(await untilAnswered(() => request(sender.client, change)));
    return true;
  } catch (error) {
    refusals.set(error as Error);
    notify(noticeOf(change, error as Error));
    return false;
  } finally {
    track(sender, change, false);
  }
}

/** Keeps a change until it is answered, whatever screen is shown meanwhile. Gives whether it was accepted. */
export function send(sender: Sender, game: Game, change: Change): Promise<boolean> {
  dismiss(({ kind }) => kind === 'error');
  return deliver(sender, {
    ...change,
    key: newKey(),
    game: game.id,
    version: game.version,
    position: positionOf(game),
  });
}

/** Sends the moves that were unanswered when a page was reloaded or closed. */
export function resumeSending(sender: Sender): void {
  for (const change of savedFor(sender)) {
    if (!outbox.value.some(({ key }) => key === change.key)) deliver(sender, change);
  }
}
