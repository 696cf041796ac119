import type { Game, TimeControl, World } from '../../../shared/games/game.ts';
import { type NewMatch, setUpMatch } from '../../../shared/match/create.ts';
import type { Seat } from '../../../shared/match/match.ts';
import { seededRandom } from '../../../shared/random.ts';
import { canonicalJson } from '../../platform/http/idempotency.ts';
import { orProblem, Problem } from '../../platform/http/problem.ts';
import { validate } from '../../platform/http/validate.ts';
import { hashOf } from '../../platform/secrets.ts';

/** Enough that an option left to the toss of a coin is not taken for one side of it. */
const TRIAL_DEALS = 16;

const OPEN: Seat = { player: null, name: null, bot: null, joined: false };

/** What two seeks must agree on. */
export interface Terms {
  readonly kind: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly clock: TimeControl | null;
  readonly rated: boolean;
}

/** A match on these terms, in which the host waits for one more. */
export const matchOn = (
  game: Game,
  { options, clock, rated }: Terms,
  host = OPEN,
): Omit<NewMatch, 'id' | 'createdAt'> => ({
  seats: [host, OPEN],
  options,
  parsedOptions: validate(game.schemas?.options, options, ['options']),
  clock,
  rated,
  visibility: 'public',
  metadata: {},
  origin: 0,
});

/**
 * Names the pool for these terms, or refuses them. Options are equal if they deal the same games from the same chance.
 * So a default may be spelled out in any game, while a set position or bag meets only itself.
 */
export function poolIdOf({ lexicons }: World, game: Game, terms: Terms): string {
  const { kind, clock, rated } = terms;
  if (game.seats.min > 2 || game.seats.max < 2) {
    throw new Problem('invalid-request', `kind: a seek is for two players, and ${kind} is not`);
  }
  const trial = { ...matchOn(game, terms), id: '', createdAt: 0 };
  const deals = Array.from(
    { length: TRIAL_DEALS },
    (_, seed) => orProblem(setUpMatch(game, trial, { lexicons, random: seededRandom(seed) })).setup,
  );
  return hashOf(canonicalJson({ kind, clock, rated, deals }));
}
