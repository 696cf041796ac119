// A match as MessagePack, with fields by position. Add to the end of a list here, and never reorder one.
import { decode, encode } from '@msgpack/msgpack';
import type { Game } from '../../../../shared/games/game.ts';
import { overtimeOf } from '../../../../shared/match/clock.ts';
import type { Entry } from '../../../../shared/match/log.ts';
import {
  type Fixture,
  MAX_SEATS,
  type Match,
  type Receipt,
  type Seat,
  type Seek,
} from '../../../../shared/match/match.ts';

type EntryTypes = readonly Entry['type'][];

const FORMAT_1_TYPES: EntryTypes = ['move', 'join', 'start', 'offer', 'decline', 'takeback', 'drop', 'end', 'abort'];
const FORMAT_2_TYPES: EntryTypes = ['conclusion', 'charge', 'time', 'gift', 'pause', 'resume', 'correction'];
const ENTRY_TYPES = [...FORMAT_1_TYPES, ...FORMAT_2_TYPES];

/** A row's fields: those that every row has, and then those added since, each with its value in a row that lacks it. */
interface Layout<Value> {
  readonly fields: readonly (keyof Value)[];
  readonly added?: readonly (readonly [field: keyof Value, byDefault: unknown])[];
}

const SEAT: Layout<Seat> = { fields: ['player', 'name', 'bot', 'joined'] };
const RECEIPT: Layout<Receipt> = { fields: ['key', 'request', 'given', 'seat', 'logLength'] };
const SEEK: Layout<Seek> = { fields: ['ratingRange', 'waitSeconds'] };
const FIXTURE: Layout<Fixture> = { fields: ['id', 'round', 'board', 'director'] };
const MATCH: Layout<Match> = {
  fields: [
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
  ],
  added: [
    ['rulesVersion', 1],
    ['options', null],
    ['rematchOf', null],
    ['turnVersions', null],
    ['seek', null],
    ['abortable', true],
    ['tournament', null],
    ['remindBeforeSeconds', null],
    ['remindedVersions', null],
    ['ratedCorrections', 0],
  ],
};

/** The oldest format whose code plays a match rightly. An added field needs no new one, if older code can do without it. */
export function formatOf(game: Game, { log, setup, clock, rated, seats, seek, abortable }: Match): number {
  const hasNewerEntries = log.some(({ type }) => !FORMAT_1_TYPES.includes(type)) || log.at(-1)?.detail === 'annulled';
  const hasNewerTerms = overtimeOf(clock) > 0 || (rated && seats.length > 2) || seek !== null || !abortable;
  const hasNewerRules = Boolean(game.toMove) || (game.storageFormat?.(setup) ?? 1) > 1;
  return hasNewerEntries || hasNewerTerms || hasNewerRules ? 2 : 1;
}

/** The values that a later version put at the end of a row. Under a symbol, they survive a spread and stay out of JSON. */
const UNKNOWN = Symbol('unknown fields');

type Fields<Value> = Record<keyof Value, unknown> & { [UNKNOWN]?: unknown[] };

/** Defaults at the end of a row are left off, so a field costs nothing where it is not used. */
function toRow<Value>({ fields, added = [] }: Layout<Value>, value: Fields<Value>): unknown[] {
  const unknown = value[UNKNOWN] ?? [];
  const lastUsed = added.findLastIndex(([field, byDefault]) => unknown.length > 0 || value[field] !== byDefault);
  const written = [...fields, ...added.slice(0, lastUsed + 1).map(([field]) => field)];
  return [...written.map((field) => value[field]), ...unknown];
}

function fromRow<Value>({ fields, added = [] }: Layout<Value>, row: unknown): Fields<Value> {
  if (!Array.isArray(row) || row.length < fields.length) throw new Error(`expected ${fields.join(', ')}`);
  const value = {} as Record<keyof Value, unknown>;
  let index = 0;
  for (const field of fields) value[field] = row[index++];
  for (const [field, byDefault] of added) value[field] = index < row.length ? row[index++] : byDefault;
  return index < row.length ? { ...value, [UNKNOWN]: row.slice(index) } : value;
}

/** Three values an entry: its type and seat in one number, the milliseconds since the last entry, and its detail. */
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
    seek: match.seek && toRow(SEEK, match.seek),
    tournament: match.tournament && toRow(FIXTURE, match.tournament),
  };
  return encode(toRow(MATCH, fields), { ignoreUndefined: true });
}

export function unpackMatch(id: string, bytes: Uint8Array): Match {
  const fields = fromRow(MATCH, decode(bytes));
  return {
    ...fields,
    id,
    metadata: JSON.parse(fields.metadata as string),
    seats: (fields.seats as unknown[]).map((row) => fromRow(SEAT, row)),
    log: unpackLog(fields.log as unknown[], fields.createdAt as number),
    receipts: (fields.receipts as unknown[]).map((row) => fromRow(RECEIPT, row)),
    seek: fields.seek && fromRow(SEEK, fields.seek),
    tournament: fields.tournament && fromRow(FIXTURE, fields.tournament),
  } as Match;
}
