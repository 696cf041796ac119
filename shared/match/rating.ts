import glicko2 from 'glicko2-lite';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly games: number;
  /** When its last game ended. A rating stored without it does not age until its next game. */
  readonly playedAt?: number;
}

export interface Encounter {
  readonly opponent: Pick<Rating, 'rating' | 'deviation'>;
  /** 1 for a win, 0.5 for a draw, 0 for a loss. */
  readonly score: number;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06, games: 0 };

/** Five days away count as one rating period, so a settled deviation of 60 becomes about 107 in a year. */
const IDLE_PERIOD_MS = 5 * 24 * 60 * 60 * 1000;
/** Rating points to a unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** A rating after time away: Glicko-2 adds the volatility to the deviation, in quadrature, for each idle period. */
export function aged<Stored extends Rating>(rating: Stored, now: number): Stored {
  const periods = Math.max(0, Math.floor((now - (rating.playedAt ?? now)) / IDLE_PERIOD_MS));
  const grown = Math.hypot(rating.deviation, Math.sqrt(periods) * rating.volatility * SCALE);
  return periods === 0 ? rating : { ...rating, deviation: Math.min(grown, UNRATED.deviation) };
}

/** A game's result between two of its seats, by their places. */
export const scoreAgainst = (place: number, opponentsPlace: number): number =>
  (1 + Math.sign(opponentsPlace - place)) / 2;

/** One game is one Glicko-2 rating period, with a result against each opponent. */
export function rate(player: Rating, period: readonly Encounter[]): Rating {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    period.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
  );
  return { rating, deviation: rd, volatility: vol, games: player.games + 1 };
}
