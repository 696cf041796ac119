// Only the reference loads this file. Handlers and the SDK take its types.
import * as z from 'zod/mini';
import { boolean, int, nullable, object, optional, string } from 'zod/mini';
import { TILE_SET_NAMES } from '../../../shared/words/tiles.ts';
import { problem } from '../../platform/http/reference.ts';
import { about, list, page } from '../../platform/http/schemas.ts';

const line = about(int(), 'In the file, from 1');

export const wordScore = object({
  word: string(),
  score: about(int(), 'With the bonus'),
  bonus: about(int(), '50 for seven tiles'),
  letters: list(object({ letter: string(), points: int() })),
  valid: about(optional(boolean()), 'Whether the lexicon has the word'),
});

const rankedWord = z.extend(wordScore, { rank: about(int(), 'From 1, and never shared') });

const chessGame = object({
  tags: z.record(string(), string()),
  plies: int(),
  fen: about(string(), 'The last position reached'),
  ending: about(nullable(string()), 'How that position ends a match by itself, if it does'),
  refusals: list(
    z.extend(z.omit(problem, { status: true, title: true, words: true }), {
      line,
      input: string(),
      plies: about(int(), 'How many had been played'),
    }),
  ),
  steps: optional(
    list(object({ line, san: string(), uci: string(), message: string(), fen: string(), board: string() })),
  ),
});

const chessMove = object({ uci: string(), san: string(), fen: about(string(), 'The position after it') });

const crosswordEvent = object({
  line,
  seat: int(),
  type: string(),
  score: about(int(), 'As computed, whatever the record says'),
  move: optional(string()),
  words: optional(list(string())),
  badWords: about(optional(list(string())), 'With `lexicon`: the words that it lacks'),
  message: optional(string()),
  board: optional(string()),
});

const gameKind = object({
  kind: string(),
  seats: object({ min: int(), max: int() }),
  bots: about(boolean(), "Whether a seat may be a bot's"),
  botLevels: about(int(), 'How many levels differ: 0 with no bot, and 1 where it only moves at random'),
  picture: about(boolean(), 'Whether it has `board.svg` and `board.png`'),
  review: about(boolean(), 'Whether a game that is over can be reviewed'),
  secrets: about(boolean(), 'Whether a seat sees what others may not, such as a hand'),
  optionsSchema: about(z.record(string(), z.unknown()), 'The `options` that it takes, as JSON Schema'),
});

export const REPLIES = {
  health: object({ status: z.literal('ok') }),
  catalog: object({
    games: list(gameKind),
    tileSets: list(string()),
    lexicons: list(string()),
    signup: about(
      z.enum(['open', 'closed', 'oidc']),
      'Closed: only the admin key creates players. With `oidc`, so does signing in',
    ),
    oidc: about(
      z.nullable(z.object({ issuer: z.string(), clientId: z.string() })),
      'The OpenID Connect provider whose ID tokens sign players in',
    ),
  }),
  getTileSet: object({
    name: string(),
    distribution: about(
      z.record(string(), object({ count: int(), points: int() })),
      'By letter, with `?` for the blank',
    ),
  }),
  scoreWord: wordScore,
  rankWords: object({ scores: about(list(rankedWord), 'In the order given'), best: rankedWord }),
  findWords: page(
    object({
      word: string(),
      score: int(),
      blanks: about(list(int()), 'Which of its tiles are blanks, from 0'),
      tiles: about(optional(list(string())), 'The word tile by tile, if some tile has several letters'),
    }),
  ),
  replayChess: object({ games: list(chessGame) }),
  replayCrossword: object({
    players: list(object({ nick: string(), name: string(), score: int() })),
    events: list(crosswordEvent),
    mismatches: about(list(object({ line, recorded: int(), computed: int() })), 'The events whose points differ'),
    rules: about(
      optional(
        object({
          tiles: z.enum(TILE_SET_NAMES),
          lexicon: about(nullable(string()), 'As the record names it'),
          layout: list(string()),
          distribution: z.record(string(), object({ count: int(), points: int() })),
          rackSize: int(),
          bingoBonus: int(),
        }),
      ),
      "With `steps`: what it was played by, in the words of a game's options",
    ),
  }),
  analyseChess: object({
    moves: list(chessMove),
    best: optional(chessMove),
    evaluation: about(optional(int()), 'With `best`: centipawns for White, within ±1,000'),
    line: about(optional(list(string())), 'With `best`: the play that the bot expects from it on, in UCI'),
  }),
  analyseCrossword: object({
    count: about(int(), 'How many placements there are in all'),
    moves: list(object({ move: string(), score: int() })),
  }),
};

export type ToolReply<Name extends keyof typeof REPLIES> = z.output<(typeof REPLIES)[Name]>;
