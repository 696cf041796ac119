import { LIMITS } from '../../../limits.ts';
import { readText } from '../../../read-text.ts';
import { excerpt, withCommas } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import type { Language } from '../notation/language.ts';
import { COORDINATE } from '../notation/placement.ts';

export type RecordedMove =
  | { readonly type: 'place'; readonly coordinate: string; readonly word: string }
  | { readonly type: 'exchange' | 'went-out' | 'rack-penalty'; readonly tiles: string }
  | { readonly type: 'pass' | 'withdraw' | 'challenge-bonus' | 'time-penalty' };

export interface RecordedEvent {
  readonly line: number;
  readonly nick: string;
  readonly move: RecordedMove;
  readonly points: number;
  readonly total: number | undefined;
}

export interface RecordedPlayer {
  readonly nick: string;
  readonly name: string;
}

export interface GameRecord {
  /** In turn order. */
  readonly players: readonly RecordedPlayer[];
  readonly language: Language;
  readonly events: readonly RecordedEvent[];
}

const MOST_PLAYERS = 4;
const MOST_FIELDS = 12;
const LONGEST_LINE_READ = 400;

const PLAYER = /^#player([1-4])\s+(\S+)\s*(.*)/i;
const DISTRIBUTION = /^#tile-?(?:distribution|set)\s+(\S+)/i;
const LEXICON = /^#lexicon\s+(\S+)/i;
const LARGER_BOARD = /^#board-layout\s+super/i;
const EVENT = /^>\s*(.+?)\s*:(?:\s+|(?=[^:]*$))(.*)/;
const POINTS = /^(\+-|[+-])?\d{1,6}$/;
/** Quackle writes a tile of several letters as |CH|. */
const BARRED_TILE = /\|([^|\s]+)\|/g;
const WHOLE_COORDINATE = new RegExp(`^(${COORDINATE.source})$`, 'i');
/** A line that begins as a placement does, or has signed points, was meant as a move. Any other is somebody's remark. */
const MEANT_AS_MOVE = new RegExp(`^(\\S+ )?(${COORDINATE.source}) |(^| )[+-]\\d`, 'i');

export const looksLikeGcg = (text: string): boolean =>
  /^[ \t]*(#player[1-4][ \t]|>[^\n]{1,100}:[^\n]{0,100}[ \t][+-]\d)/im.test(text);

/** A declared encoding is believed only if the file is not Unicode, as many that declare otherwise are. */
function decode(file: Uint8Array | string): string {
  const text = readText(file);
  const [, declared] = /^#character-encoding[ \t]+(\S+)/im.exec(text) ?? [];
  if (typeof file === 'string' || !declared || /^(utf|ucs|unicode)/i.test(declared) || file.includes(0)) return text;
  try {
    const decoder = new TextDecoder(declared);
    const isForeign = decoder.encoding !== 'windows-1252' && new TextDecoder().decode(file).includes('\ufffd');
    return isForeign ? readText(decoder.decode(file)) : text;
  } catch {
    return text;
  }
}

function moveOf(fields: readonly string[], isLoss: boolean): RecordedMove | undefined {
  const last = fields.at(-1) ?? '';
  const coordinate = fields.at(-2) ?? '';
  if (WHOLE_COORDINATE.test(coordinate)) return { type: 'place', coordinate, word: last.replace(/[*#$]$/, '') };
  if (fields.length > 2) return undefined;
  if (last === '--') return { type: 'withdraw' };
  if (/^(-|-0|\(?[Pp]ass\)?)$/.test(last)) return { type: 'pass' };
  if (last.startsWith('-')) return { type: 'exchange', tiles: last.slice(1) };
  if (/^\(challenge\)$/i.test(last)) return { type: 'challenge-bonus' };
  // In capitals, TIME is four tiles.
  if (/^\([Tt]ime\)$/.test(last)) return { type: 'time-penalty' };
  const [, tiles] = /^\((.*)\)$/.exec(last) ?? [];
  return tiles === undefined ? undefined : { type: isLoss ? 'rack-penalty' : 'went-out', tiles };
}

/** The points are the first number with a move before it. Whatever follows the total is a remark. */
function readEvent(text: string): Pick<RecordedEvent, 'move' | 'points' | 'total'> | undefined {
  const fields = text
    .replace(/[‐-―−]/g, '-')
    .replace(/ \+ (?=\d)/, ' +')
    .replace(BARRED_TILE, '[$1]')
    .split(' ', MOST_FIELDS);
  for (const [index, field] of fields.entries()) {
    const move = POINTS.test(field) && moveOf(fields.slice(0, index), field.includes('-'));
    if (!move) continue;
    const total = Number.parseInt(fields[index + 1] ?? '', 10);
    return { move, points: Number(field.replace('+-', '-')) || 0, total: Number.isNaN(total) ? undefined : total };
  }
  return undefined;
}

const loosely = (name: string): string => name.toLowerCase().replaceAll('_', ' ');

/** The declared player whom an event means: by their nick, or failing that by something like their nick or name. */
const playerCalled = (written: string, declared: readonly (RecordedPlayer | undefined)[]): RecordedPlayer | undefined =>
  declared.find((player) => player?.nick === written) ??
  declared.find((player) => player && [player.nick, player.name].map(loosely).includes(loosely(written)));

/** Nicks that the header lacks take the free seats, and those of players who never move, in order of first move. */
function seatPlayers(
  declared: readonly (RecordedPlayer | undefined)[],
  events: readonly RecordedEvent[],
): RecordedPlayer[] {
  const movers = new Set(events.map(({ nick }) => nick));
  const others = [...movers].filter((nick) => !declared.some((player) => player?.nick === nick));
  const unnamed = others.map((nick) => ({ nick, name: nick }));
  const isShort = declared.filter(Boolean).length < 2;
  const seated = Array.from(declared, (player) =>
    player && (isShort || movers.has(player.nick)) ? player : (unnamed.shift() ?? player),
  );
  return [...seated, ...unnamed].filter((player) => player !== undefined);
}

/** Reads what a record says, without yet asking whether it is right. */
export function readGcg(file: Uint8Array | string): Verdict<GameRecord> {
  const declared: (RecordedPlayer | undefined)[] = [];
  const events: RecordedEvent[] = [];
  const language: { distribution?: string; lexicon?: string } = {};
  for (const [index, whole] of decode(file).split('\n').entries()) {
    if (!/^\s*[>#]/.test(whole)) continue;
    const text = whole.trim().slice(0, LONGEST_LINE_READ).replace(/\s+/g, ' ').normalize('NFC');
    const line = index + 1;
    language.distribution ??= DISTRIBUTION.exec(text)?.[1];
    language.lexicon ??= LEXICON.exec(text)?.[1];
    if (LARGER_BOARD.test(text)) return refuse('unreadable-file', `Line ${line} names a board larger than 15×15`);
    const [, number, playerNick, name] = PLAYER.exec(text) ?? [];
    if (playerNick) {
      if (declared[Number(number) - 1] && events.length > 0) {
        return refuse('unreadable-file', `Line ${line} begins a second game, but a GCG file holds one`);
      }
      declared[Number(number) - 1] = { nick: playerNick, name: name || playerNick };
    }
    const [, written, rest = ''] = EVENT.exec(text) ?? [];
    if (!written) continue;
    const player = playerCalled(written, declared);
    const event = readEvent(rest);
    if (event) events.push({ line, nick: player?.nick ?? written, ...event });
    else if ((player || declared.length === 0) && MEANT_AS_MOVE.test(rest)) {
      return refuse(
        'unreadable-file',
        `Line ${line}, "${excerpt(text, 80)}", is not of the form >nick: RACK move +points total`,
      );
    }
    if (events.length > LIMITS.stepsPerReply) {
      return refuse('too-large', `A record may hold at most ${withCommas(LIMITS.stepsPerReply)} events`);
    }
  }
  const players = seatPlayers(declared, events);
  if (players.length === 0)
    return refuse('unreadable-file', 'This is not a GCG record: it has no #player line and no move');
  if (players.length > MOST_PLAYERS)
    return refuse('unreadable-file', `The record names more than ${MOST_PLAYERS} players`);
  return accept({ players, language, events });
}
