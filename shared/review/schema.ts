// Only the reference loads this file.
import * as z from 'zod/mini';
import { VERDICTS } from './review.ts';

const about = <Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema =>
  schema.check(z.describe(description));
const list = <Item extends z.ZodMiniType>(item: Item) => z.readonly(z.array(item));

const seat = z.object({
  accuracy: about(z.nullable(z.number()), "From 0 to 100. Null if none of the seat's moves was judged"),
  inaccuracies: z.int(),
  mistakes: z.int(),
  blunders: z.int(),
});

const move = z.object({
  seat: z.int(),
  move: about(z.string(), "As the game's list of moves writes it"),
  best: about(z.nullable(z.string()), 'Written likewise. Null if the move could not be judged'),
  evaluation: about(z.number(), 'For seat 0, after the move: centipawns in chess, and the lead in crossword'),
  loss: about(z.number(), 'Against the best move: of winning chances in chess, and points of equity in crossword'),
  verdict: z.nullable(z.enum(VERDICTS)),
  line: about(z.optional(list(z.string())), 'In chess: how play might have gone, from `best` on'),
  rack: about(z.optional(z.nullable(z.string())), 'In crossword: the tiles held. Null if the move was not judged'),
  missedBingos: about(z.optional(list(z.string())), 'In crossword: the words that would have used a full rack'),
  badWords: about(z.optional(list(z.string())), 'In crossword: the words made that the lexicon lacks'),
});

export const reviewSchema = z.object({ seats: list(seat), moves: list(move) });
