import type { Throttles, YourMoveProps } from './props.ts';

const USUAL_RATES = { play: 50, heavy: 0.2, other: 10 };
/** A room full of people acts at one moment. A burst adds next to nothing to a day's bill, so it is a generous one. */
const BURST_SECONDS = 60;
const LEAST_BURST = 10;
/** An account's own burst limit is 5,000, or this in the smaller regions. A stage that asks for more fails to deploy. */
const MOST_BURST = 1250;

/**
 * The routes that have settings of their own. Any other gets `other`, as the stage's default.
 *
 * A stage keeps a route's settings after the template stops naming it, and cannot be updated once that route is gone.
 * So never remove one, and name a new route only if it is heavy: at the default rate it could take all of an account's
 * concurrency. docs/operating.md then needs it among the steps of a rollback.
 */
const NAMED_ROUTES: Record<keyof Throttles, readonly string[]> = {
  play: [
    'GET /v1/games/{id}',
    'GET /v1/games/{id}/legal-moves',
    'GET /v1/games/{id}/moves',
    'POST /v1/games/{id}/moves',
  ],
  heavy: [
    'POST /v1/analyses/chess',
    'POST /v1/analyses/crossword',
    'POST /v1/pairings',
    'POST /v1/replays/chess',
    'POST /v1/replays/crossword',
    'POST /v1/reviews/chess',
    'POST /v1/reviews/crossword',
    'POST /v1/scores',
  ],
  other: [
    'DELETE /v1/players/{id}',
    'DELETE /v1/webhooks/{id}',
    'GET /v1/catalog',
    'GET /v1/export',
    'GET /v1/games',
    'GET /v1/games/{id}/board.png',
    'GET /v1/games/{id}/board.svg',
    'GET /v1/games/{id}/board.txt',
    'GET /v1/games/{id}/record',
    'GET /v1/health',
    'GET /v1/leaderboards/{kind}',
    'GET /v1/players/{id}',
    'GET /v1/players/{id}/games',
    'GET /v1/scores',
    'GET /v1/webhooks',
    'GET /v1/words',
    'GET /words',
    'POST /score/many',
    'POST /v1/games',
    'POST /v1/games/{id}/actions',
    'POST /v1/games/{id}/join',
    'POST /v1/players',
    'POST /v1/players/{id}/token',
    'POST /v1/socket-tickets',
    'POST /v1/webhooks',
  ],
};

interface Throttle {
  readonly rateLimit: number;
  readonly burstLimit: number;
}

export function throttlesOf({
  throttles,
}: YourMoveProps): Record<keyof Throttles, Throttle> & { byRoute: Map<string, Throttle> } {
  const rates = { ...USUAL_RATES, ...throttles };
  for (const [name, rate] of Object.entries(rates)) {
    if (!(name in USUAL_RATES)) throw new Error(`throttles takes play, heavy and other, not "${name}"`);
    if (!(rate > 0)) throw new Error(`throttles.${name} must be a number above 0, not "${rate}"`);
  }
  const throttleAt = (rateLimit: number): Throttle => ({
    rateLimit,
    burstLimit: Math.min(MOST_BURST, Math.max(LEAST_BURST, Math.ceil(rateLimit * BURST_SECONDS))),
  });
  const classes = { play: throttleAt(rates.play), heavy: throttleAt(rates.heavy), other: throttleAt(rates.other) };
  const named = (['play', 'heavy', 'other'] as const).flatMap((name) =>
    NAMED_ROUTES[name].map((key) => [key, classes[name]] as const),
  );
  return { ...classes, byRoute: new Map(named) };
}
