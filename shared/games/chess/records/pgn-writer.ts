import type { History, Result, TimeControl } from '../../game.ts';
import { writeSan } from '../notation/algebraic.ts';
import { INITIAL_FEN, writeFen } from '../notation/fen.ts';
import type { Move } from '../rules/move.ts';
import { BLACK, WHITE } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import type { ChessState } from '../rules/state.ts';

type ChessHistory = History<ChessState, Move>;

const LINE_LENGTH = 79;

export function resultMarker(result: Result | null): string {
  if (!result) return '*';
  if (result.winners.length !== 1) return '1/2-1/2';
  return result.winners[0] === WHITE ? '1-0' : '0-1';
}

const escaped = (value: string) => value.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');

function terminationOf({ result, aborted }: ChessHistory): string {
  if (!result) return aborted ? 'abandoned' : 'unterminated';
  if (result.reason === 'timeout') return 'time forfeit';
  if (result.reason === 'forfeit') return 'abandoned';
  return ['move-limit', 'adjudication'].includes(result.reason) ? 'adjudication' : 'normal';
}

function timeControlOf(clock: TimeControl | null): string {
  if (!clock) return '-';
  if ('perMoveSeconds' in clock) return `1/${clock.perMoveSeconds}`;
  return clock.incrementSeconds > 0 ? `${clock.initialSeconds}+${clock.incrementSeconds}` : `${clock.initialSeconds}`;
}

/** The seven tags of the roster, then the others in ASCII order, as the standard's export format has them. */
function tagsOf(history: ChessHistory): Record<string, string> {
  const { start, names, result, createdAt, clock, ratings, event } = history;
  const { chess960 } = start.position;
  const fen = writeFen(start.position);
  return {
    Event: event?.name ?? '?',
    Site: '?',
    Date: createdAt.toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: String(event?.round ?? '-'),
    White: names[WHITE] ?? '?',
    Black: names[BLACK] ?? '?',
    Result: resultMarker(result),
    ...(ratings && { BlackElo: String(ratings[BLACK] ?? '?') }),
    ...((chess960 || fen !== INITIAL_FEN) && { FEN: fen, SetUp: '1' }),
    Termination: terminationOf(history),
    ...(clock !== undefined && { TimeControl: timeControlOf(clock) }),
    ...(chess960 && { Variant: 'Chess960' }),
    ...(ratings && { WhiteElo: String(ratings[WHITE] ?? '?') }),
  };
}

function clockComment(remainingMs: number): string {
  const seconds = Math.floor(Math.max(0, remainingMs) / 1000);
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  return `{[%clk ${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}]}`;
}

function wrapped(words: readonly string[]): string {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join('\n');
}

/** Black's move has a number only where it does not directly follow White's. */
export function numberedMove(position: Position, move: Move, followsMove: boolean): string {
  const san = writeSan(position, move);
  if (position.turn === WHITE) return `${position.moveNumber}. ${san}`;
  return followsMove ? san : `${position.moveNumber}... ${san}`;
}

/** Ends with a blank line, so that records can be joined into one file. */
export function layOut(tags: Readonly<Record<string, string>>, words: readonly string[]): string {
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${escaped(value)}"]`);
  return `${lines.join('\n')}\n\n${wrapped(words)}\n\n`;
}

export function writePgn(history: ChessHistory): string {
  const words: string[] = [];
  let followsMove = false;
  for (const { before, move, remainingMs = null } of history.steps) {
    words.push(numberedMove(before.position, move, followsMove));
    if (remainingMs !== null) words.push(clockComment(remainingMs));
    followsMove = remainingMs === null;
  }
  return layOut(tagsOf(history), [...words, resultMarker(history.result)]);
}
