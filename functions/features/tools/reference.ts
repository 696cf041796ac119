import { reviewSchema } from '../../../shared/review/schema.ts';
import type { Reference } from '../../platform/http/reference.ts';
import { REPLIES, wordScore } from './replies.ts';

const EMPTY_BOARD = Array(15).fill(15).join('/');

export const reference = (): Reference => ({
  tag: 'Tools',
  description:
    'These store nothing and need no token, unless the operator keeps the heavy ones for the admin key. A file is the raw body, of up to 4 MB: send it as `application/octet-stream`.',
  operations: {
    health: {
      summary: 'Check that the API answers',
      description: 'It does not read the table.',
      example: { reply: { status: 'ok' } },
      reply: REPLIES.health,
    },
    catalog: {
      summary: 'List the game kinds, tile sets and lexicons',
      description: "All that this deployment offers, the operator's own included.",
      reply: REPLIES.catalog,
    },
    getTileSet: {
      summary: "Get a tile set's letters, counts and points",
      description: "`distribution` can be changed and sent back as a crossword game's option of that name.",
      params: { name: { description: "One of the catalog's tile sets", example: 'en' } },
      reply: REPLIES.getTileSet,
    },
    scoreWord: {
      summary: 'Score a word',
      description: 'Case does not matter, and an accent is dropped unless the tile set has that letter.',
      example: { query: { word: 'academy' } },
      reply: REPLIES.scoreWord,
    },
    rankWords: {
      summary: 'Score and rank a list of words',
      description: 'Takes JSON, or a file of words between commas, semicolons or white space.',
      example: { body: { words: ['goat', 'dog', 'quiz'], prefer: 'shortest' } },
      reply: REPLIES.rankWords,
    },
    findWords: {
      summary: 'Find the words that a rack makes',
      description: 'Best first.',
      example: { query: { rack: 'AEINRS?', pattern: '...G' } },
      reply: REPLIES.findWords,
    },
    replayChess: {
      summary: 'Replay a move list or PGN',
      description: "It answers 200 even for an illegal move, which is among that game's `refusals`.",
      example: { file: '1. e4 e5 2. Nf3 Nc6' },
      reply: REPLIES.replayChess,
    },
    replayCrossword: {
      summary: 'Score a GCG record anew',
      description:
        'Words are checked only if a `lexicon` is named. A record of a game played here carries its own rules.',
      example: { file: '>first: DINNVWY 8D WINDY +32 32' },
      reply: REPLIES.replayCrossword,
    },
    reviewChess: {
      summary: 'Review one game of chess',
      description:
        'From PGN or a move list. It takes some seconds, and is the same every time. Several games or an illegal move are 422 `unreadable-file`.',
      example: { file: '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#' },
      reply: reviewSchema,
    },
    reviewCrossword: {
      summary: 'Review a GCG record',
      description:
        "It has an item for each placement, exchange and pass, and judges those whose rack the record gives in full. The `lexicon` is by default the record's own if it is here, else the one for its language.",
      example: { file: '>first: EEQSUYZ 8G YES +12 12' },
      reply: reviewSchema,
    },
    analyseChess: {
      summary: "List a position's legal moves, and a bot's choice",
      description: 'A FEN that cannot be played from is 422 `invalid-position`.',
      example: { body: { fen: '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1', bot: 3 } },
      reply: REPLIES.analyseChess,
    },
    analyseCrossword: {
      summary: "List a position's placements, best first",
      description:
        'A different use of a blank is a different placement. A position with over five million is 413 `too-large`.',
      example: { body: { cgp: `${EMPTY_BOARD} AEINRST/ 0/0 0`, limit: 3 } },
      reply: REPLIES.analyseCrossword,
    },
  },
  schemas: { WordScore: { schema: wordScore } },
});
