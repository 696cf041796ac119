import { readText } from '../../../read-text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../../verdict.ts';
import type { Step } from '../../game.ts';
import { judgeTyped, type Leniency } from '../referee/judge.ts';
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { advance, type ChessState, startFrom } from '../rules/state.ts';
import { translated } from './language.ts';
import { isMoveList, readMoveList } from './move-list.ts';
import { readPgn } from './pgn-reader.ts';
import type { Entry, GameRecord, RecordedMove } from './record.ts';
import { startingPosition } from './starting-position.ts';

/** A game from a file, all of whose moves are legal. */
export interface RecordedGame {
  readonly tags: Readonly<Record<string, string>>;
  readonly start: ChessState;
  readonly steps: readonly Step<ChessState, Move>[];
}

export const NO_CHESS: Refusal = refuse(
  'unreadable-file',
  'The file holds no chess: send PGN, or one move a line such as e2e4',
);

/** The games of a move list or a PGN file, and the liberties that its format may take. */
export function readRecords(file: Uint8Array | string): { records: Iterable<GameRecord>; leniency: Leniency } {
  const text = readText(file);
  const isList = isMoveList(text);
  return { records: isList ? readMoveList(text) : readPgn(text), leniency: { nullMoves: true, autoQueen: isList } };
}

export const judgeEntry = (position: Position, entry: RecordedMove, leniency: Leniency): Verdict<Move> =>
  entry.flaw ? refuse('unreadable-move', entry.flaw) : judgeTyped(position, entry.typed, entry.text, leniency);

export const tagsOf = ({ tags }: GameRecord): Record<string, string> =>
  Object.fromEntries(Array.from(tags, ([name, { text }]) => [name, text]));

const unreadable = ({ line }: Entry, { detail }: Refusal) => refuse('unreadable-file', `Line ${line}: ${detail}`);

function playThrough(record: GameRecord, leniency: Leniency): Verdict<RecordedGame> {
  const { position, tag } = startingPosition(record);
  if (!position.ok) return unreadable(tag, position);
  const start = startFrom(position.value);
  const steps: Step<ChessState, Move>[] = [];
  for (const entry of translated(record.moves, position.value, leniency)) {
    const before = steps.at(-1)?.after ?? start;
    const move = judgeEntry(before.position, entry, leniency);
    if (!move.ok) return unreadable(entry, move);
    steps.push({ seat: before.position.turn, move: move.value, before, after: advance(before, move.value) });
  }
  return accept({ tags: tagsOf(record), start, steps });
}

/** Each game of a file in turn, whole or refused as `unreadable-file`. A file with no chess gives none. */
export function* readGames(file: Uint8Array | string): Generator<Verdict<RecordedGame>, void, void> {
  const { records, leniency } = readRecords(file);
  for (const record of records) yield playThrough(record, leniency);
}
