import * as z from 'zod/mini';
import type { Random } from '../../random.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { initialPosition, positionFrom, readFen, writeFen } from './notation/fen.ts';
import { CHESS960_POSITIONS, chess960Fen } from './rules/chess960.ts';
import type { Position } from './rules/position.ts';

export interface ChessOptions {
  readonly fen?: string | undefined;
  /** True draws a starting position and a number names one. With `fen`, true only selects the castling rules. */
  readonly chess960?: boolean | number | undefined;
}

/** Stored with every match: `{}` for the ordinary start, a Chess960 number, or a FEN and its castling rules. */
export interface ChessSetup {
  readonly fen?: string;
  readonly chess960?: true | number;
}

const positionNumber = z.int().check(z.gte(0), z.lte(CHESS960_POSITIONS - 1));

export const optionsSchema: z.ZodMiniType<ChessOptions> = z.strictObject({
  fen: z.optional(z.string()).register(z.globalRegistry, {
    description: 'The starting position, as FEN, X-FEN or Shredder-FEN. Default: the ordinary start.',
  }),
  chess960: z.optional(z.union([z.boolean(), positionNumber])).register(z.globalRegistry, {
    description:
      'True draws a Chess960 position, and a number from 0 to 959 names one. With `fen`, true only selects the castling rules.',
  }),
});

export function setUp({ fen, chess960 }: ChessOptions, random: Random): Verdict<ChessSetup> {
  if (typeof chess960 === 'number') {
    if (fen === undefined) return accept({ chess960 });
    return refuse('invalid-position', 'Give either a FEN or the number of a Chess960 position, not both');
  }
  if (fen === undefined) return accept(chess960 ? { chess960: random(CHESS960_POSITIONS) } : {});
  const position = readFen(fen, { chess960 });
  if (!position.ok) return position;
  return accept({ fen: writeFen(position.value), ...(position.value.chess960 && { chess960: true }) });
}

export function positionOf({ fen, chess960 }: ChessSetup): Position {
  if (typeof chess960 === 'number') return positionFrom(chess960Fen(chess960), true);
  return fen === undefined ? initialPosition() : positionFrom(fen, chess960);
}
