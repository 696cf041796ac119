import { excerpt } from '../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../verdict.ts';
import { BYE, type Colour, type Outcome, type Points } from '../tournament.ts';
import { COLUMNS_BEFORE_ROUNDS, type Columns, PLAYER_COLUMNS, ROUND_WIDTH } from './columns.ts';

/** A `001` line. Its rounds and points are still text, since some are not read when a round is paired again. */
export interface PlayerLine {
  readonly line: number;
  readonly number: number;
  readonly name: string;
  readonly rating: number | undefined;
  readonly points: string;
  readonly rounds: string[];
}

export const faultAt = (line: number, cause: string): Refusal => refuse('unreadable-file', `Line ${line}: ${cause}`);

const COLOURS: Record<string, Colour> = { w: 'white', b: 'black' };
const GAME_POINTS: Record<string, Points> = { '1': 1, '=': 0.5, '0': 0, W: 1, D: 0.5, L: 0 };
/** Older programs write a bye as a draw or a loss against nobody. */
const ABSENCE_POINTS: Record<string, Points> = { F: 1, H: 0.5, '=': 0.5, Z: 0, '0': 0, '-': 0, ' ': 0 };

/** How far right of their columns the points stand: programs differ on how wide a name with accents is. */
function shiftOf(text: string): number {
  const [nameEnd, pointsEnd] = [PLAYER_COLUMNS.name[1], PLAYER_COLUMNS.points[1]];
  const upToPoints = /^.* \d+[.,]\d(?= |$)/.exec(text.slice(0, pointsEnd + nameEnd));
  const shift = (upToPoints?.[0].length ?? pointsEnd) - pointsEnd;
  return /[^ -~]/.test(text.slice(0, nameEnd)) && nameEnd + shift >= PLAYER_COLUMNS.name[0] ? shift : 0;
}

export function readPlayerLine(text: string, line: number): Verdict<PlayerLine> {
  if (text.includes('\t')) return faultAt(line, "a player's columns are lined up with spaces, not tabs");
  const shift = shiftOf(text);
  const field = ([first, last]: Columns, by = 0) => text.slice(first - 1 + by, last + by).trim();
  const number = field(PLAYER_COLUMNS.number);
  if (!/^0*[1-9]\d*$/.test(number) || text[PLAYER_COLUMNS.number[1]]?.trim()) {
    return faultAt(line, `columns 5 to 8 should hold a pairing number, in "${excerpt(text, 20)}"`);
  }
  const rest = text.slice(COLUMNS_BEFORE_ROUNDS + shift);
  return accept({
    line,
    number: Number(number),
    name: field([PLAYER_COLUMNS.name[0], PLAYER_COLUMNS.name[1] + shift]).normalize(),
    rating: Number(field(PLAYER_COLUMNS.rating, shift)) || undefined,
    points: field(PLAYER_COLUMNS.points, shift),
    rounds: Array.from({ length: Math.ceil(rest.length / ROUND_WIDTH) }, (_, i) =>
      rest.slice(i * ROUND_WIDTH, (i + 1) * ROUND_WIDTH).padEnd(ROUND_WIDTH),
    ),
  });
}

export const isBlank = (round = ''): boolean => round.trim() === '';

/** Writes a bye into the round's columns, unless they hold something. */
export function writeBye({ rounds }: PlayerLine, round: number, result: string): void {
  while (rounds.length < round) rounds.push(' '.repeat(ROUND_WIDTH));
  if (isBlank(rounds[round - 1])) rounds[round - 1] = result.padStart(ROUND_WIDTH);
}

export const hasOpponent = (round = ''): boolean => /[1-9]/.test(round.slice(2, 6));

/** Whether a round's text holds an opponent or the pairing's bye. */
export const isPaired = (round = ''): boolean => hasOpponent(round) || /[U+]$/i.test(round);

export const colourIn = (round = ''): Colour | null => COLOURS[round.charAt(7).toLowerCase()] ?? null;

/** The outcome, or else what is wrong with the text. */
export function readOutcome(text: string): Outcome | string {
  if (!/^ {2}(?: {4}| *\d+) [wb -] .$/i.test(text)) return 'is not an opponent, a colour and a result in their columns';
  const [opponent, colour, result] = [Number(text.slice(2, 6)), colourIn(text), text.charAt(9).toUpperCase()];
  if (opponent === 0) {
    if (isPaired(text)) return BYE;
    const points = ABSENCE_POINTS[result];
    return points === undefined ? 'has no opponent, so its result should be U, F, H or Z' : { kind: 'absence', points };
  }
  if (result === '+' || result === '-') return { kind: 'forfeit', opponent, colour, points: result === '+' ? 1 : 0 };
  // Lichess marks a running game with Z.
  if (result === ' ' || result === 'Z') return 'has no result yet';
  const points = GAME_POINTS[result];
  if (points === undefined) return 'has an opponent, so its result should be 1, =, 0, W, D, L, + or -';
  return colour ? { kind: 'game', opponent, colour, points } : 'was played, so its colour should be w or b';
}
