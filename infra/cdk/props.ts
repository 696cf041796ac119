import type { LexiconSource } from '../lexicons.ts';
import type { Policy } from '../policy.ts';

/** Requests a second, for each route, from all callers together. Past it the gateway answers 429 and bills nothing else. */
export interface Throttles {
  /** Reading a game, its moves and its legal moves, and making a move. Default: 50. */
  readonly play?: number;
  /** Replays, analyses, reviews of files, pairings and `POST /v1/scores`. Default: 0.2. */
  readonly heavy?: number;
  /** Every other route. Default: 10. */
  readonly other?: number;
}

/** On AWS, sign-up is closed and a player may make 600 requests a minute, unless you say otherwise. */
export interface YourMoveProps extends Policy {
  /** More word lists, by name: `{ fr: true, club: 'words.txt' }`. */
  readonly lexicons?: Readonly<Record<string, LexiconSource>>;
  /** Files that each export a game of your own as their default. */
  readonly games?: readonly string[];
  readonly throttles?: Throttles;
  /** How many functions may work at bots, timeouts and webhooks at once: 4 or more. Default: 6. */
  readonly backgroundConcurrency?: number;
  /** Where alarms are sent. */
  readonly alarmEmail?: string;
  /** Writes to `alarmEmail` when the whole account is forecast to pass, or passes, this many US dollars in a month. */
  readonly monthlyBudget?: number;
  /** One of the periods that CloudWatch Logs offers. Default: 30. */
  readonly logRetentionDays?: number;
  /** The stream ARN of a table to use instead of a new one, such as a restored one. */
  readonly tableStreamArn?: string;
}
