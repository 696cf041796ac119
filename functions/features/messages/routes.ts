import { LIMITS } from '../../../shared/limits.ts';
import { type Match, playersOf } from '../../../shared/match/match.ts';
import { isoTime } from '../../../shared/text.ts';
import { type Account, isAdmin, isPresent, readAccounts } from '../../platform/auth/accounts.ts';
import { asPlayer, signedIn } from '../../platform/auth/caller.ts';
import type { ApiContext } from '../../platform/feature.ts';
import { idempotencyKeyOf, keyReused } from '../../platform/http/idempotency.ts';
import { limitOf, offsetOf, type Page, writeCursor } from '../../platform/http/paging.ts';
import { Problem, unauthenticated } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { derivedId } from '../../platform/secrets.ts';
import { contain } from '../../platform/store/errors.ts';
import { checkMeeting, findMatch } from '../matches/index.ts';
import { beginDraft, dropDraft, readDraft, withdraw } from './drafts.ts';
import {
  type Draft,
  isWritten,
  lastNumber,
  messageFrom,
  readRun,
  type StoredMessage,
  seatOf,
  writeOnce,
} from './messages.ts';
import { type Message, messagesQuery, newMessage } from './schemas.ts';

/** One read, and under 3 MB however the messages are written. */
const LONGEST_PAGE = 100;

const presentMessage = (match: Match, message: StoredMessage, text: string): Message => ({
  id: message.id,
  number: message.number,
  seat: seatOf(match, message),
  text,
  sentAt: isoTime(message.sentAt),
});

function checkSeated(match: Match, { id }: Account): void {
  if (!playersOf(match).includes(id)) throw new Problem('forbidden', "A game's messages are only for its players");
}

/** A block does not refuse the repeat of a message that was sent before it. */
async function draftFor(context: ApiContext, match: Match, sender: Account, key: string): Promise<Draft> {
  const wanted = { game: match.id, player: sender.id, id: derivedId(`${sender.secret} ${match.id}`, key) };
  const earlier = await readDraft(context.table, wanted);
  const isSent = earlier && (await isWritten(context.table, earlier));
  if (!isSent) await checkMeeting(context, sender.id, playersOf(match));
  return earlier ?? beginDraft(context.table, wanted);
}

/** A deletion marks the player and then reads their drafts. Here it is the other way round, so one sees the other. */
async function send(context: ApiContext, draft: Draft, text: string): Promise<StoredMessage> {
  const [sender] = await readAccounts(context.table, [draft.player]);
  if (!isPresent(sender)) {
    await withdraw(context, draft);
    throw deleted();
  }
  const message = await writeOnce(context, draft, text);
  if (message) return message;
  await dropDraft(context.table, draft);
  throw new Problem(
    'limit-reached',
    `You have sent ${LIMITS.messagesPerSeat} messages in this game, which is the limit`,
  );
}

const deleted = (): Problem => unauthenticated('Your account was deleted a moment ago');

export const sendMessage = handler({ body: newMessage }, async (request, context: ApiContext): Promise<Message> => {
  const { caller, stored } = await findMatch(request, context);
  const { match } = stored;
  const { text } = request.body;
  const sender = asPlayer(caller);
  checkSeated(match, sender);
  const message = await send(context, await draftFor(context, match, sender, idempotencyKeyOf(request).key), text);
  if (message.text === undefined) throw deleted();
  if (message.text !== text) throw keyReused();
  return presentMessage(match, message, text);
});

export const listMessages = handler(
  { query: messagesQuery },
  async (request, context: ApiContext): Promise<Page<Message>> => {
    const { caller, stored } = await findMatch(request, context);
    const { match } = stored;
    if (!isAdmin(caller)) checkSeated(match, signedIn(caller));
    const after = Math.max(request.query.after ?? 0, offsetOf(request.query));
    const last = await lastNumber(context.table, match.id);
    const end = Math.min(last, after + Math.min(limitOf(request.query), LONGEST_PAGE));
    const items = (await readRun(context.table, match.id, after + 1, end)).flatMap((item) => {
      try {
        const message = messageFrom(item);
        return message.text === undefined ? [] : presentMessage(match, message, message.text);
      } catch (error) {
        return contain(context, item, error) ?? [];
      }
    });
    return { items, next: end < last ? writeCursor(end) : null };
  },
);
