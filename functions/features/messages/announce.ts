import { playersOf } from '../../../shared/match/match.ts';
import { nameOf } from '../../../shared/match/names.ts';
import { APPLICATION } from '../../platform/auth/accounts.ts';
import type { Change, WorkContext } from '../../platform/feature.ts';
import type { Item } from '../../platform/store/item.ts';
import { announceInMatch, readMatch } from '../matches/index.ts';
import { messageFrom, seatOf } from './messages.ts';

async function announce(context: WorkContext, item: Item): Promise<void> {
  const message = messageFrom(item);
  const stored = message.text === undefined ? undefined : await readMatch(context.table, message.game);
  if (!stored) return;
  const { match } = stored;
  const seat = seatOf(match, message);
  const isSenderDeleted = match.seats[seat]?.name === null;
  if (isSenderDeleted) return;
  await announceInMatch(context, stored, {
    id: `${match.id}_message${message.number}`,
    type: 'game.message',
    to: [...playersOf(match).filter((player) => player !== message.player), APPLICATION],
    message: `${nameOf(match, seat)}: ${message.text}`,
  });
}

/** Like the event for an ordinary move, a message's rides on the stream and leaves no marker. Each game's go in order. */
export async function announceMessages(context: WorkContext, changes: readonly Change[]): Promise<void> {
  const announced = changes.map(({ item, attempt }) =>
    context.limit(item.pk, 1, () => attempt(() => announce(context, item))),
  );
  await Promise.all(announced);
}
