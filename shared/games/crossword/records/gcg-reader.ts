import { LIMITS } from '../../../limits.ts';
import { detectEncoding, isEncoding, readText } from '../../../read-text.ts';
import { excerpt, withCommas } from '../../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../../verdict.ts';
import type { Language } from '../notation/language.ts';
import type { VariantOptions } from '../rules/variant.ts';
import { hasPointsAndTotal, holdsEvent, isMeantAsMove, readEvent, type ScoredEvent } from './gcg-line.ts';
import { DISTRIBUTION, readVariant } from './gcg-variant.ts';

export interface RecordedEvent extends ScoredEvent {
  readonly line: number;
  readonly nick: string;
}

export interface RecordedPlayer {
  readonly nick: string;
  readonly name: string;
}

export interface GameRecord {
  /** In turn order. */
  readonly players: readonly RecordedPlayer[];
  readonly language: Language;
  readonly variant: VariantOptions;
  /** It says, as our own records do, that the game was played with `endRack: 'transfer'`. */
  readonly isTransfer: boolean;
  /** The name that the word list had, which only our own records give. */
  readonly playedWith: string | undefined;
  readonly events: readonly RecordedEvent[];
}

const MOST_PLAYERS = 4;
/** Of lines that begin as events do. Each takes several times as long to read as any other. */
const MOST_EVENTS_AND_REMARKS = 10 * LIMITS.stepsPerReply;
const LONGEST_LINE_READ = 400;
/** It has room for the rows of the largest layout. */
const LONGEST_VARIANT_READ = 600;

const PLAYER = /^#player([1-4]) (\S+) ?(.*)/i;
const LEXICON = /^#lexicon (\S+)/i;
const PLAYED_WITH = /^#description Played with lexicon=(\S+)/;
const TRANSFER = /^#description .* endRack=transfer\b/;
/** These may run on over the lines that follow. */
const PROSE = /^#(note|description|comment)/i;
const EVENT = /^> ?(.+?) ?:(?: |(?=[^:]*$))(.*)/;
const EVENT_WITHOUT_COLON = /^> ?(\S+) (.*)/;

/** A declared encoding is believed only if the file is not Unicode, as many that declare otherwise are. */
function decode(file: Uint8Array | string): string {
  const text = readText(file);
  const [, declared = ''] = /^#character-encoding[ \t]+(\S+)/im.exec(text) ?? [];
  if (typeof file === 'string' || !isEncoding(declared) || /^(utf|ucs|unicode)/i.test(declared)) return text;
  return detectEncoding(file).startsWith('utf') ? text : readText(file, declared);
}

const unreadable = (detail: string): Refusal => refuse('unreadable-file', detail);

const tooMany = (most: number, things: string): Refusal =>
  refuse('too-large', `A record may hold at most ${withCommas(most)} ${things}`);

const tooManyPlayers = (): Refusal => unreadable(`The record names more than ${MOST_PLAYERS} players`);

const malformed = (text: string, line: number): Refusal =>
  unreadable(`Line ${line}, "${excerpt(text, 80)}", is not of the form >nick: RACK move +points total`);

const isStrayEvent = (text: string): boolean => hasPointsAndTotal(text) || holdsEvent(text, () => true);

/** Normalising sorts each run of accents, in quadratic time. No name has a run as long as this. */
const normalised = (name: string): string => (/^[ -~]*$|\p{M}{8}/u.test(name) ? name : name.normalize());

const loosely = (name: string): string => name.toLowerCase().replaceAll('_', ' ');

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

class Reader {
  readonly declared: (RecordedPlayer | undefined)[] = [];
  readonly events: RecordedEvent[] = [];
  readonly language: { distribution?: string; lexicon?: string } = {};
  variant: VariantOptions = {};
  isTransfer = false;
  playedWith: string | undefined;
  /** By seat, the nick and the name, as `loosely` gives them. Worked out when first needed. */
  private aliases: readonly (readonly string[])[] | undefined;
  /** By nick, the running total of each who has moved. */
  private readonly totals = new Map<string, number>();
  private eventsAndRemarks = 0;
  private inProse = false;

  /** Takes a line with its spaces made single. Only its start is read, but all of it is searched for a lost event. */
  read(whole: string, line: number): Refusal | undefined {
    const text = whole.slice(0, LONGEST_LINE_READ);
    if (text.startsWith('>')) return this.event(text, whole, line);
    const isPragma = text.startsWith('#');
    if (isPragma) this.inProse = PROSE.test(text);
    const refusal = isPragma && text.includes(' ') && this.pragma(text, whole, line);
    if (refusal) return refusal;
    const isLost = isPragma || this.inProse ? holdsEvent(whole, this.carriesOn) : isStrayEvent(whole);
    return isLost ? malformed(whole, line) : undefined;
  }

  /**
   * A note may quote a move, but one that carries on its player's running total is no quotation. The nick may have
   * another character before it, in place of the `>`.
   */
  private readonly carriesOn = (written: string, totalBefore: number): boolean => {
    const declared = this.declared.filter((player) => player?.nick === written || player?.nick === written.slice(1));
    // Players who share a nick have no one total to go by.
    if (declared.length > 1) return true;
    const total = this.totals.get(written) ?? this.totals.get(written.slice(1));
    if (total !== undefined) return totalBefore === total;
    return totalBefore === 0 && (declared.length > 0 || this.declared.length === 0);
  };

  private pragma(text: string, whole: string, line: number): Refusal | undefined {
    this.language.distribution ??= DISTRIBUTION.exec(text)?.[1];
    this.language.lexicon ??= LEXICON.exec(text)?.[1];
    this.isTransfer ||= TRANSFER.test(text);
    this.playedWith ??= PLAYED_WITH.exec(text)?.[1];
    const variant = readVariant(whole.slice(0, LONGEST_VARIANT_READ));
    if (variant) this.variant = { ...this.variant, ...variant };
    const [, number, nick, name] = PLAYER.exec(text) ?? [];
    if (!nick) return undefined;
    const seat = Number(number) - 1;
    if (this.declared[seat] && this.events.length > 0) {
      return unreadable(`Line ${line} begins a second game, but a GCG file holds one`);
    }
    this.declared[seat] = { nick: normalised(nick), name: normalised(name || nick) };
    this.aliases = undefined;
    return undefined;
  }

  /** The declared player whom an event means: by their nick, or failing that by something like their nick or name. */
  private playerCalled(written: string): RecordedPlayer | undefined {
    this.aliases ??= this.declared.map((player) => (player ? [player.nick, player.name].map(loosely) : []));
    const alias = loosely(written);
    return (
      this.declared.find((player) => player?.nick === written) ??
      this.declared.find((_, seat) => this.aliases?.[seat]?.includes(alias))
    );
  }

  private event(text: string, whole: string, line: number): Refusal | undefined {
    if (++this.eventsAndRemarks > MOST_EVENTS_AND_REMARKS) {
      return tooMany(MOST_EVENTS_AND_REMARKS, 'lines that begin with >');
    }
    this.inProse = false;
    const named = EVENT.exec(text);
    const [, written = '', rest = ''] = named ?? EVENT_WITHOUT_COLON.exec(text) ?? [];
    const event = named && readEvent(rest);
    if (!event && !isMeantAsMove(rest)) return isStrayEvent(whole) ? malformed(whole, line) : undefined;
    const player = this.playerCalled(normalised(written));
    const nick = player?.nick ?? normalised(written);
    if (!event) {
      const isPlayer = player || this.totals.has(nick) || this.declared.length === 0;
      return isPlayer || isStrayEvent(whole) ? malformed(whole, line) : undefined;
    }
    const next = whole.indexOf('>', whole.indexOf(':'));
    if (next > 0 && holdsEvent(whole.slice(next), () => true)) {
      return unreadable(`Line ${line} holds two events, but each needs a line of its own`);
    }
    this.events.push({ line, nick, ...event });
    this.totals.set(nick, event.total ?? (this.totals.get(nick) ?? 0) + event.points);
    if (this.totals.size > MOST_PLAYERS) return tooManyPlayers();
    return this.events.length > LIMITS.stepsPerReply ? tooMany(LIMITS.stepsPerReply, 'events') : undefined;
  }
}

/** Reads what a record says, right or wrong. Whatever looks like an event is read or refused. */
export function readGcg(file: Uint8Array | string): Verdict<GameRecord> {
  const reader = new Reader();
  const lines = decode(file)
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .split('\n');
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]?.trim();
    const refusal = text && reader.read(text, index + 1);
    if (refusal) return refusal;
  }
  const { declared, events, language, variant, isTransfer, playedWith } = reader;
  const players = seatPlayers(declared, events);
  if (players.length === 0) return unreadable('This is not a GCG record: it has no #player line and no move');
  if (players.length > MOST_PLAYERS) return tooManyPlayers();
  return accept({ players, language, variant, isTransfer, playedWith, events });
}
