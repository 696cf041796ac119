import type { Bot, Game, World } from '../games/game.ts';
import { pick } from '../random.ts';
import type { ActionRequest } from './actions.ts';
import { OFFERS, type OfferType } from './log.ts';
import { offerers } from './offers.ts';
import { flagFall, type Standing, seatsInPlay, turnOf } from './state.ts';

const LONGEST_THOUGHT_MS = 2000;
/** A bot spends no more than this part of what its clock has left. */
const SHARE_OF_CLOCK = 1 / 20;

export interface BotDuty {
  readonly seat: number;
  /** The offer to answer. With none, it is the bot's turn. */
  readonly offer?: OfferType;
}

/** What the match is waiting for a bot to do, if anything. */
export function botDuty(standing: Standing): BotDuty | undefined {
  const bots = seatsInPlay(standing).filter((seat) => standing.match.seats[seat]!.bot !== null);
  for (const offer of OFFERS) {
    const willing = offerers(standing, offer);
    const seat = bots.find((bot) => !willing.includes(bot));
    if (willing.length > 0 && seat !== undefined) return { seat, offer };
  }
  const turn = turnOf(standing);
  return turn !== null && bots.includes(turn) ? { seat: turn } : undefined;
}

const randomMover = (game: Game): Bot => ({
  move: (state, turn) => pick(game.legalMoves!(state, turn), turn.random).move,
  isAhead: () => false,
});

const botOf = async (game: Game): Promise<Bot> => (await game.bot?.()) ?? randomMover(game);

/** The request that the bot makes. It goes to the same referee as anyone's. */
export async function botRequest(
  standing: Standing,
  { seat, offer }: BotDuty,
  world: World & { now(): number },
): Promise<ActionRequest | { move: string }> {
  if (offer === 'takeback') return { action: 'accept-takeback' };
  const { game, match } = standing;
  const bot = await botOf(game);
  const state = game.redeal?.(standing.state, [seat], world.random) ?? standing.state;
  if (offer === 'draw') return { action: bot.isAhead(state, seat) ? 'decline-draw' : 'accept-draw' };
  if (game.claimableDraw?.(state) && !bot.isAhead(state, seat)) return { action: 'claim-draw' };
  const left = (flagFall(standing) ?? Number.POSITIVE_INFINITY) - world.now();
  const milliseconds = Math.min(LONGEST_THOUGHT_MS, Math.max(0, left) * SHARE_OF_CLOCK);
  const { random, lexicons, now } = world;
  return { move: bot.move(state, { random, lexicons, now, milliseconds, level: match.seats[seat]!.bot! }) };
}
