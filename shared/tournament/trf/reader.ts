import { readText } from '../../read-text.ts';
import { excerpt } from '../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../verdict.ts';
import { roundRobinRounds } from '../round-robin.ts';
import { ABSENT, byNumber, type Colour, type Outcome, opposite, type Tournament } from '../tournament.ts';
import { COLUMNS_BEFORE_ROUNDS, ROUND_WIDTH } from './columns.ts';
import { faultInGames, faultInPoints, type PlayerRow } from './contradictions.ts';
import { type Byes, type Line, readHeader } from './header.ts';
import { faultInPairingRules, faultInScoring } from './other-rules.ts';
import {
  colourIn,
  faultAt,
  hasOpponent,
  isBlank,
  isPaired,
  type PlayerLine,
  readOutcome,
  readPlayerLine,
  writeBye,
} from './player-line.ts';

export interface TrfOptions {
  /**
   * Reads the tournament as it stood before this round. Of that round and later ones, only who was left out of it is
   * read, so their results may be missing or wrong.
   */
  readonly before?: number | undefined;
  /** Refuses a file with more players, as `too-large`. */
  readonly maxPlayers?: number | undefined;
  /** The same for rounds. */
  readonly maxRounds?: number | undefined;
}

function* linesOf(file: Uint8Array | string): Generator<Line> {
  for (const [i, raw] of readText(file).split('\n').entries()) {
    const text = raw.replaceAll('\u00a0', ' ').trim();
    if (text !== '') yield { line: i + 1, code: text.slice(0, 3).toUpperCase(), text, value: text.slice(3).trim() };
  }
}

function readPlayerLines(lines: readonly Line[], options: TrfOptions): Verdict<PlayerLine[]> {
  const { maxPlayers = Infinity, maxRounds = Infinity } = options;
  const players = new Map<number, PlayerLine>();
  for (const { line, text } of lines.filter(({ code }) => code === '001')) {
    const player = readPlayerLine(text, line);
    if (!player.ok) return player;
    const { number, rounds } = player.value;
    const twin = players.get(number);
    if (twin) return faultAt(line, `number ${number} is already on line ${twin.line}`);
    players.set(number, player.value);
    if (players.size > maxPlayers) return refuse('too-large', `The file has more than ${maxPlayers} players`);
    if (rounds.length > maxRounds) return refuse('too-large', `Line ${line} has more than ${maxRounds} rounds`);
  }
  if (players.size > 0) return accept([...players.values()]);
  return refuse('unreadable-file', 'The file holds no players: send a TRF file, in which their lines begin with 001');
}

function readOutcomes({ line, rounds }: PlayerLine, count: number): Verdict<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [i, text] of rounds.slice(0, count).entries()) {
    const outcome = readOutcome(text);
    if (typeof outcome === 'string') {
      const lastColumn = COLUMNS_BEFORE_ROUNDS + (i + 1) * ROUND_WIDTH;
      return faultAt(line, `round ${i + 1}, "${text.trim()}", which ends at column ${lastColumn}, ${outcome}`);
    }
    outcomes.push(outcome);
  }
  return accept(outcomes);
}

/** Puts the header's byes, up to the round to be paired, where the other byes are: in the players' lines. */
function writeByes(
  players: readonly PlayerLine[],
  byes: readonly Byes[],
  next: number,
  until: number,
): Refusal | undefined {
  const numbered = new Map(players.map((player) => [player.number, player]));
  for (const { line, round = next, result, numbers } of byes) {
    if (round > until) continue;
    for (const number of numbers.match(/[^\s,]+/g) ?? []) {
      const player = numbered.get(Number(number));
      if (!player) return faultAt(line, `"${excerpt(number)}" is not the number of a player in the file`);
      writeBye(player, round, result);
    }
  }
  return undefined;
}

/** Colours alternate down the boards of round 1, so a forfeit that gives none is passed over. */
function firstColourOf(players: readonly PlayerLine[]): Colour {
  const paired = players.filter(({ rounds }) => hasOpponent(rounds[0])).sort(byNumber);
  for (const [place, { rounds }] of paired.entries()) {
    const colour = colourIn(rounds[0]);
    if (colour) return place % 2 === 0 ? colour : opposite(colour);
  }
  return 'white';
}

/** Reads FIDE's Tournament Report File. One that contradicts itself is refused as `unreadable-file`, with the line. */
export function readTrf(file: Uint8Array | string, options: TrfOptions = {}): Verdict<Tournament> {
  const lines = [...linesOf(file)];
  const players = readPlayerLines(lines, options);
  if (!players.ok) return players;
  const header = readHeader(lines);
  if (!header.ok) return header;
  const { name, type, rounds, firstColour, byes } = header.value;

  const held = Math.max(...players.value.map((player) => player.rounds.findLastIndex(isPaired) + 1));
  const again = options.before !== undefined && options.before <= held ? options.before : undefined;
  const isOver = again === undefined && held === rounds?.value;
  const faultInHeader =
    faultInScoring(lines) ??
    (isOver ? undefined : faultInPairingRules(lines)) ??
    writeByes(players.value, byes, held + 1, again ?? held + 1);
  if (faultInHeader) return faultInHeader;

  const rows = new Map<number, PlayerRow>();
  for (const player of players.value) {
    const outcomes = readOutcomes(player, again === undefined ? Infinity : again - 1);
    if (!outcomes.ok) return outcomes;
    rows.set(player.number, { ...player, outcomes: outcomes.value });
  }
  const fault = faultInGames(rows) ?? (again === undefined ? faultInPoints(rows.values(), held) : undefined);
  if (fault) return fault;

  if (again === undefined && rounds && rounds.value < held) {
    return faultAt(rounds.line, `${rounds.value} rounds are planned, but ${held} were held`);
  }
  for (const { rounds: written, outcomes } of rows.values()) {
    if (again !== undefined) {
      while (outcomes.length < again && !isPaired(written[again - 1])) outcomes.push(ABSENT);
    } else if (isBlank(written[held])) {
      // The blanks before a bye in a later round do not leave a player out of the next.
      outcomes.splice(held);
    }
  }

  const isDouble = /double/i.test(type) || Math.max(held, rounds?.value ?? 0) > roundRobinRounds(rows.size);
  return accept({
    name,
    system: /round.?robin/i.test(type) ? 'round-robin' : 'swiss',
    rounds: rounds?.value,
    cycles: isDouble ? 2 : 1,
    firstColour: firstColour?.value ?? firstColourOf(players.value),
    entrants: [...rows.values()]
      .sort(byNumber)
      .map(({ number, name, rating, outcomes }) => ({ number, name, rating, outcomes })),
  });
}
