import type { Bot, Game, World } from '../games/game.ts';
import { pick } from '../random.ts';
import type { ActionRequest } from './actions.ts';
import { zeroOf } from './clock.ts';
import { OFFERS, type OfferType } from './log.ts';
import { offerers } from './offers.ts';
import { type MatchState, seatsInPlay, toMoveOf } from './state.ts';

export const BOT_LEVELS = 5;

const LONGEST_THOUGHT_MS = 2000;
/** A bot spends no more than this part of what its clock has left before any overtime. */
const SHARE_OF_CLOCK = 1 / 20;

export interface BotTask {
  readonly seat: number;
  readonly level: number;
  /** The offer to answer. With none, it is the bot's turn. */
  readonly offer?: OfferType;
}

/** What the match is waiting for a bot to do, if anything. */
export function botTask(current: MatchState): BotTask | undefined {
  const bots = seatsInPlay(current).flatMap((seat) => {
    const level = current.match.seats[seat]?.bot;
    return level ? [{ seat, level }] : [];
  });
  for (const offer of OFFERS) {
    const willing = offerers(current, offer);
    const bot = bots.find(({ seat }) => !willing.includes(seat));
    if (willing.length > 0 && bot) return { ...bot, offer };
  }
  const toMove = bots.length > 0 ? toMoveOf(current) : [];
  return bots.find(({ seat }) => toMove.includes(seat));
}

/** How many different levels a game's bots have: with `legalMoves` alone, all of them move at random. */
export function botLevels({ seats, bot, legalMoves }: Game): number {
  if (seats.max === 1) return 0;
  return bot ? BOT_LEVELS : Number(Boolean(legalMoves));
}

const randomMover = (game: Game): Bot => ({
  move: (state, turn) => pick(game.legalMoves?.(state, turn) ?? [], turn.random).move,
  isAhead: () => false,
});

const botOf = async (game: Game): Promise<Bot> => (await game.bot?.()) ?? randomMover(game);

/** The request that the bot makes. It goes to the same referee as anyone's. */
export async function botRequest(
  current: MatchState,
  { seat, level, offer }: BotTask,
  world: World & { now(): number },
): Promise<ActionRequest | { move: string }> {
  if (offer === 'takeback') return { action: 'accept-takeback' };
  const { game, clock } = current;
  const bot = await botOf(game);
  const state = game.redeal?.(current.state, [seat], world.random) ?? current.state;
  if (offer === 'draw') return { action: bot.isAhead(state, seat) ? 'decline-draw' : 'accept-draw' };
  if (game.claimableDraw?.(state) && !bot.isAhead(state, seat)) return { action: 'claim-draw' };
  const left = clock ? zeroOf(clock, seat) - world.now() : Number.POSITIVE_INFINITY;
  const milliseconds = Math.min(LONGEST_THOUGHT_MS, Math.max(0, left) * SHARE_OF_CLOCK);
  const { random, lexicons, now } = world;
  return { move: bot.move(state, { random, lexicons, seat, now, milliseconds, level }) };
}
