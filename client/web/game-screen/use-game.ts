import { useLayoutEffect, useState } from 'preact/hooks';
import type { Action, Game } from '../../sdk/types.ts';
import { sound } from '../alerts.ts';
import { useRefresh, useSocket } from '../network/events.ts';
import { type Change, outbox, positionOf, replies, send } from '../network/outbox.ts';
import { useLoaded } from '../network/requests.ts';
import { dismiss, notify } from '../notices.ts';
import { useSession } from '../session.ts';
import { Store, useStore } from '../store.ts';
import { isMyTurn, isOver, mySeatToMove, newsBetween } from '../wording.ts';

export interface LiveGame {
  readonly game: Game;
  /** The viewer's move, while it is on its way. */
  readonly sending: string | undefined;
  /** Whether an action is on its way. */
  readonly isActing: boolean;
  play(move: string): Promise<boolean>;
  act(action: Action | 'join'): Promise<boolean>;
}

function announce(before: Game, after: Game): void {
  const text = newsBetween(before, after);
  if (text) notify({ topic: 'game', kind: 'news', text });
}

function advance(before: Game, after: Game): void {
  announce(before, after);
  if (before.status === after.status && positionOf(before) === positionOf(after)) return;
  dismiss(({ topic }) => topic === 'refusal');
  if (isOver(after)) sound('end');
  else sound(isMyTurn(after) && !isMyTurn(before) ? 'turn' : 'move');
}

/** A reply and a read may overtake each other, so the higher version stands. */
function learn(known: Store<Game | undefined>, game: Game): void {
  const before = known.value;
  if (before && before.version >= game.version) return;
  known.set(game);
  if (before) advance(before, game);
}

/** Ratings are worked out a moment after the end. */
const isSettled = (game: Game): boolean =>
  isOver(game) && !(game.rated && game.result && game.seats.some(({ ratingChange }) => ratingChange === null));

/** A change stops counting once the game is seen to have moved on, even if its own reply is still missing. */
function unansweredIn(game: Game): Pick<LiveGame, 'sending' | 'isActing'> {
  const changes = outbox.value.filter((change) => change.game === game.id && !isOver(game));
  // Where several move at once, the others' moves do not overtake a seat's own.
  const isAwaited = (position: string, seat?: number) =>
    seat === undefined ? position === positionOf(game) : game.toMove.includes(seat);
  const [sending] = changes.flatMap((change) =>
    'move' in change && isAwaited(change.position, change.seat) ? [change.move] : [],
  );
  return { sending, isActing: changes.some((change) => 'action' in change && change.version === game.version) };
}

/** A game, kept up to date, and what can be done to it. */
export function useGame(id: string): { live?: LiveGame; error?: Error } {
  const session = useSession();
  const [known] = useState(() => new Store<Game | undefined>(undefined));
  const game = useStore(known);
  useStore(outbox);

  const isMine = game?.mySeats.length !== 0;
  useSocket(game && !isMine && !isSettled(game) ? session.client : undefined, id);
  const refresh = useRefresh({ id, isMine, isSettled: game ? isSettled(game) : true });
  const { error } = useLoaded(id, async () => learn(known, await session.client.getGame(id)), { refresh });
  useLayoutEffect(() => replies.subscribe((reply) => reply?.id === id && learn(known, reply)), [id]);
  if (!game || error) return { error };

  // A notice's button may outlive this drawing of the screen, so the game is looked up when it is pressed.
  async function change(wanted: Change): Promise<boolean> {
    if (!known.value) return false;
    const { sending, isActing } = unansweredIn(known.value);
    const isRepeat = 'move' in wanted ? sending !== undefined : isActing;
    return !isRepeat && send(session, known.value, wanted);
  }

  const act: LiveGame['act'] = async (action) => {
    const isAccepted = await change({ action });
    // A bot may decline before the offer was ever seen standing.
    if (isAccepted && action === 'offer-draw' && known.value) {
      announce({ ...game, offers: game.mySeats.map((seat) => ({ seat, type: 'draw' })) }, known.value);
    }
    return isAccepted;
  };
  const seat = game.toMove.length > 1 ? mySeatToMove(game) : undefined;
  return { live: { game, ...unansweredIn(game), play: (move) => change({ move, seat }), act } };
}
