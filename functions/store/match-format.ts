// Format 1 of a match: MessagePack, with fields by position. Add to the end of a list here, and never reorder one.
import { decode, encode } from '@msgpack/msgpack';
import type { Entry } from '../../shared/match/log.ts';
import { MAX_SEATS, type Match, type Receipt, type Seat } from '../../shared/match/match.ts';

const ENTRY_TYPES = [
  'move',
  'join',
  'start',
  'offer',
  'decline',
  'takeback',
  'drop',
  'end',
  'abort',
  'conclusion',
] as const;
const SEAT = ['player', 'name', 'bot', 'joined'] as const satisfies (keyof Seat)[];
const RECEIPT = ['key', 'request', 'given', 'seat', 'logLength'] as const satisfies (keyof Receipt)[];
const MATCH = [
  'kind',
  'setup',
  'clock',
  'rated',
  'visibility',
  'metadata',
  'createdAt',
  'origin',
  'seats',
  'log',
  'receipts',
  'version',
  'movedVersion',
  'milestone',
  'frozenRatings',
  'ratingChanges',
  'rulesVersion',
  'options',
  'rematchOf',
] as const satisfies (keyof Match)[];

const toRow = <Field extends string>(fields: readonly Field[], value: Record<Field, unknown>): unknown[] =>
  fields.map((field) => value[field]);

function fromRow<Field extends string>(fields: readonly Field[], row: unknown): Record<Field, unknown> {
  if (!Array.isArray(row) || row.length < fields.length) throw new Error(`expected ${fields.join(', ')}`);
  const value = {} as Record<Field, unknown>;
  for (const [index, field] of fields.entries()) value[field] = row[index];
  return value;
}

/** Three values an entry: its type and seat in one byte, the milliseconds since the last entry, and its detail. */
function packLog({ log, createdAt }: Match): unknown[] {
  const packed: unknown[] = [];
  let previous = createdAt;
  for (const { type, seat, at, detail } of log) {
    packed.push(ENTRY_TYPES.indexOf(type) * MAX_SEATS + seat, at - previous, detail);
    previous = at;
  }
  return packed;
}

function unpackLog(packed: readonly unknown[], createdAt: number): Entry[] {
  const log: Entry[] = [];
  for (let index = 0, at = createdAt; index < packed.length; index += 3) {
    const tag = packed[index] as number;
    const type = ENTRY_TYPES[Math.floor(tag / MAX_SEATS)];
    at += packed[index + 1] as number;
    if (!type || !Number.isFinite(at)) throw new Error(`entry ${index / 3} of the log cannot be read`);
    log.push({ type, seat: tag % MAX_SEATS, at, detail: packed[index + 2] } as Entry);
  }
  return log;
}

export function packMatch(match: Match): Uint8Array {
  const fields = {
    ...match,
    metadata: JSON.stringify(match.metadata),
    seats: match.seats.map((seat) => toRow(SEAT, seat)),
    log: packLog(match),
    receipts: match.receipts.map((receipt) => toRow(RECEIPT, receipt)),
  };
  return encode(toRow(MATCH, fields), { ignoreUndefined: true });
}

export function unpackMatch(id: string, bytes: Uint8Array): Match {
  const row = decode(bytes) as unknown[];
  const fields = fromRow(MATCH, row.length === 16 ? [...row, 1, null, null] : row);
  return {
    ...fields,
    id,
    metadata: JSON.parse(fields.metadata as string),
    seats: (fields.seats as unknown[]).map((row) => fromRow(SEAT, row)),
    log: unpackLog(fields.log as unknown[], fields.createdAt as number),
    receipts: (fields.receipts as unknown[]).map((row) => fromRow(RECEIPT, row)),
  } as Match;
}
