export type Log = (level: 'info' | 'error', fields: Record<string, unknown>) => void;

/** A line that has one of these as its `metric` is counted in CloudWatch under that name. */
export type Metric = 'UnreadableItems' | 'DroppedPushes';

/** What JSON leaves raw and a terminal acts on: C1 controls, line separators and the controls of text direction. */
const UNSAFE = /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

export const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export const logLine = (...[level, fields]: Parameters<Log>): string =>
  `${JSON.stringify({ level, ...fields }).replace(UNSAFE, escapeCharacter)}\n`;

/** One JSON object a line. Callers pass ids and outcomes, never a header, a query or a body, so no token gets here. */
export const logToConsole: Log = (level, fields) => void process.stdout.write(logLine(level, fields));

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return `${error.stack ?? error.message}${error.cause === undefined ? '' : `\nCaused by ${describeError(error.cause)}`}`;
}
