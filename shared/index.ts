export * from './games/chess/index.ts';
export { type ConformanceOptions, checkConformance } from './games/conformance/index.ts';
export * from './games/crossword/index.ts';
export type {
  Bot,
  BotTurn,
  Description,
  Game,
  History,
  LegalMove,
  Result,
  Reviewer,
  Step,
  Viewer,
  World,
} from './games/game.ts';
export { Board } from './games/shortcut/board.ts';
export { type ShortcutView, shortcut } from './games/shortcut/game.ts';
export { Hand } from './games/shortcut/hand.ts';
export { Letter } from './games/shortcut/letter.ts';
export { type Random, seededRandom } from './random.ts';
export { summariseReview } from './review/accuracy.ts';
export type { Review, ReviewedMove, Reviewing } from './review/review.ts';
export { pairRound } from './tournament/pairing.ts';
export { type Standing, standingsOf } from './tournament/standings.ts';
export type { TieBreak } from './tournament/tie-breaks.ts';
export type { Entrant, Outcome as RoundOutcome, Pairing, Tournament } from './tournament/tournament.ts';
export { readTrf } from './tournament/trf/reader.ts';
export { writeTrf } from './tournament/trf/writer.ts';
export { accept, type Refusal, refuse, type Verdict } from './verdict.ts';
export * from './words/index.ts';
