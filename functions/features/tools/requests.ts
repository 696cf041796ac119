import * as z from 'zod/mini';
import { DISTRIBUTION_NAMES } from '../../../shared/games/crossword/rules/distribution.ts';
import { LAYOUT_NAMES } from '../../../shared/games/crossword/rules/premiums.ts';
import { VARIANT_FIELDS } from '../../../shared/games/crossword/setup.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { BOT_LEVELS } from '../../../shared/match/bots.ts';
import { PREFERENCES } from '../../../shared/words/rank.ts';
import { TILE_SET_NAMES } from '../../../shared/words/tiles.ts';
import { about, between, fileEncoding, flag, paging } from '../../platform/http/schemas.ts';

const spelling = {
  tiles: about(z.optional(z.enum(TILE_SET_NAMES)), 'The tile set. Default: `en`'),
  lexicon: about(z.optional(z.string()), "One of the catalog's word lists"),
};
const prefer = about(
  z.optional(z.enum(PREFERENCES)),
  '`seven-letters`, the default, ranks by score. `shortest` ranks by the fewest tiles',
);
const encoding = fileEncoding();
const steps = about(flag(), 'Adds each move with its message and board');

export const scoreQuery = z.strictObject({ word: about(z.string(), '`?` is a blank'), ...spelling });

export const rankQuery = z.strictObject({
  prefer,
  ...spelling,
  encoding,
  header: about(flag(), "Skips the file's first row"),
});

export const wordList = z.strictObject({ words: z.array(z.string()).check(z.minLength(1)), prefer, ...spelling });

export const finderQuery = z.strictObject({
  rack: about(z.string(), '`?` is a blank'),
  pattern: about(
    z.optional(z.string()),
    'The whole word: `.` is a tile from the rack, and a letter is already on the board',
  ),
  ...spelling,
  ...paging(),
});

export const chessReplayQuery = z.strictObject({
  onIllegal: about(
    z.optional(z.enum(['stop', 'skip'])),
    '`stop`, the default, ends a game at its first refusal. `skip` goes on with the same player to move',
  ),
  steps,
  encoding,
});

export const crosswordReplayQuery = z.strictObject({
  ...spelling,
  layout: about(z.optional(z.enum(LAYOUT_NAMES)), "The board. Default: the record's own, else `standard`"),
  distribution: about(z.optional(z.enum(DISTRIBUTION_NAMES)), "The tiles. Default: the record's own, else `standard`"),
  steps,
  encoding,
});

export const chessReviewQuery = z.strictObject({ encoding });

export const crosswordReviewQuery = z.omit(crosswordReplayQuery, { steps: true });

export const chessPosition = z.strictObject({
  fen: z.string(),
  chess960: about(z.optional(z.boolean()), "Castles by Chess960's rules"),
  bot: about(z.optional(between(1, BOT_LEVELS)), 'Adds the move that a bot of this level chooses'),
});

const tileRow = z.union([z.string(), z.array(z.nullable(z.string()))], 'expected a string or an array of tiles');

export const crosswordPosition = z.strictObject({
  board: about(z.optional(z.array(tileRow)), 'Rows: each an array of tiles, or a string with `.` for an empty square'),
  rack: z.optional(tileRow),
  cgp: about(z.optional(z.string()), 'The position as one line of CGP, instead of `board` and `rack`'),
  limit: about(z.optional(between(1, LIMITS.movesPerAnalysis)), 'The most placements to give. Default: 20'),
  ...spelling,
  ...VARIANT_FIELDS,
});
