import type { Random } from '../../random.ts';
import { accept, type Verdict } from '../../verdict.ts';
import { writeSan, writeUci, writeUciLine } from './notation/algebraic.ts';
import { readFen, writeFen } from './notation/fen.ts';
import { legalMoves } from './rules/legal-moves.ts';
import type { Move } from './rules/move.ts';
import { startFrom } from './rules/state.ts';

export interface ChessQuestion {
  readonly fen: string;
  readonly chess960?: boolean | undefined;
  /** A level from 1 to 5, to be told what that bot would play. */
  readonly bot?: number | undefined;
}

export interface AnalysedMove {
  readonly uci: string;
  readonly san: string;
  /** The position that it leads to. */
  readonly fen: string;
}

export interface ChessAnalysis {
  readonly moves: AnalysedMove[];
  /** This and the next two are absent without `bot`, and where there is no move. */
  readonly best?: AnalysedMove;
  /** Centipawns for White, within ±1,000. */
  readonly evaluation?: number;
  /** The play that the bot expects, in UCI, from `best` on. */
  readonly line?: string[];
}

export async function analyseChess(
  { fen, chess960, bot }: ChessQuestion,
  { random, now }: { readonly random: Random; readonly now: () => number },
): Promise<Verdict<ChessAnalysis>> {
  const read = readFen(fen, { chess960 });
  if (!read.ok) return read;
  const position = read.value;
  const analysed = (move: Move): AnalysedMove => ({
    uci: writeUci(position, move),
    san: writeSan(position, move),
    fen: writeFen(position.after(move)),
  });
  const moves = legalMoves(position).map(analysed);
  if (bot === undefined || moves.length === 0) return accept({ moves });
  const { analyse } = await import('./bot/bot.ts');
  const { move, evaluation, line } = analyse(startFrom(position), { level: bot, milliseconds: Infinity, random, now });
  return accept({ moves, best: analysed(move), evaluation, line: writeUciLine(position, line) });
}
