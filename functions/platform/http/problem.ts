import type { Refusal, Verdict } from '../../../shared/verdict.ts';

const STATUSES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    'invalid-request': 400,
    unauthenticated: 401,
    forbidden: 403,
    suspended: 403,
    'not-found': 404,
    'method-not-allowed': 405,
    'not-your-turn': 409,
    'stale-version': 409,
    'game-not-active': 409,
    'no-seat': 409,
    'action-not-allowed': 409,
    'limit-reached': 409,
    'too-large': 413,
    'rate-limited': 429,
    'internal-error': 500,
    busy: 503,
  }),
);

/** Any other code is a game's reason for refusing a move. */
const UNPROCESSABLE = 422;

type Causes = Pick<Refusal, 'square' | 'words' | 'candidates'>;

/** Thrown anywhere in a request, it becomes the reply (RFC 9457). */
export class Problem extends Error {
  readonly code: string;
  readonly status: number;
  readonly causes: Causes;
  readonly headers: Record<string, string>;

  constructor(
    code: string,
    detail: string,
    { headers = {}, ...causes }: Causes & { headers?: Problem['headers'] } = {},
  ) {
    super(detail);
    this.code = code;
    this.status = STATUSES.get(code) ?? UNPROCESSABLE;
    this.causes = causes;
    this.headers = headers;
  }

  toJSON(): object {
    const title = this.code.charAt(0).toUpperCase() + this.code.slice(1).replaceAll('-', ' ');
    return { status: this.status, title, code: this.code, detail: this.message, ...this.causes };
  }
}

export function orProblem<T>(verdict: Verdict<T>): T {
  if (verdict.ok) return verdict.value;
  const { code, detail, square, words, candidates } = verdict;
  throw new Problem(code, detail, { square, words, candidates });
}

export const unauthenticated = (detail: string): Problem =>
  new Problem('unauthenticated', detail, { headers: { 'www-authenticate': 'Bearer' } });

export const tokenRequired = (): Problem =>
  unauthenticated('Send a token, as "Authorization: Bearer TOKEN". POST /v1/players gives one');

export const busy = (detail: string): Problem =>
  new Problem('busy', `${detail}. Repeat the request with the same idempotency key`, {
    headers: { 'retry-after': '1' },
  });
