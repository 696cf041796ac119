import type { Lexicon } from '../../../words/lexicon.ts';
import { writeTiles, writeWord } from '../../../words/spelling.ts';
import { pointsOf, type Tile } from '../../../words/tiles.ts';
import { EndgameSearch, endgameLeaveValues, MOST_POSITIONS } from '../bot/endgame.ts';
import { leaveFinder, leaveValues, tilesIn } from '../bot/leave.ts';
import { LEAVE_MODELS } from '../bot/weights.ts';
import { placementOf, scoredMove } from '../referee/hints.ts';
import { lay } from '../rules/board.ts';
import { generate } from '../rules/generator.ts';
import type { Play } from '../rules/plays.ts';
import { wordsMade } from '../rules/scoring.ts';
import { leaveAfter, type Outlook, type Played, unseenIn } from './turn.ts';

/** Work is counted in plays found. Looking at a position costs about this many besides. */
const WORK_PER_POSITION = 1_500;
const MOST_WORK_PER_ENDGAME = 1_500_000;
const MOST_BINGOS = 1_000;

export interface Appraisal {
  readonly best: { readonly move: string; readonly equity: number };
  readonly playedEquity: number;
  /** The words that would use a full rack, in order. */
  readonly bingos: readonly string[];
  readonly work: number;
}

/** A part of a sorted rack, as `tilesIn` takes it. */
const partOf = (rack: readonly Tile[], tiles: readonly Tile[]): number =>
  tiles.reduce((part, tile) => part | (1 << rack.findIndex((held, slot) => held === tile && !((part >> slot) & 1))), 0);

/** A move's equity is its score, and a fixed worth for the tiles that it keeps. */
function byLeaves(outlook: Outlook, played: Played, lexicon: Lexicon): Appraisal {
  const { variant, board, rack, bagCount } = outlook;
  const { set, rackSize } = variant;
  const values = bagCount > 0 ? leaveValues(rack, set, LEAVE_MODELS) : endgameLeaveValues(rack, unseenIn(outlook), set);
  const leaveOf = leaveFinder(rack, set);
  const bingos = new Set<string>();
  let best: { play?: Play; kept: number; equity: number } = { kept: values.length - 1, equity: -Infinity };
  let work = WORK_PER_POSITION;
  let last: Play | undefined;
  generate(outlook, lexicon, (play) => {
    work++;
    const kept = leaveOf(play);
    const equity = play.score + (values[kept] ?? 0);
    if (equity > best.equity) best = { play, kept, equity };
    // The plays that differ only in their blanks come together, and share their letters.
    if (play.letters.length === rackSize && play.letters !== last?.letters && bingos.size < MOST_BINGOS) {
      bingos.add(writeWord(wordsMade(board, placementOf(play, set), variant)[0]?.letters ?? []));
    }
    last = play;
  });
  for (const [kept, equity] of bagCount >= rackSize ? values.slice(0, -1).entries() : []) {
    if (equity > best.equity) best = { kept, equity };
  }
  const { play, kept } = best;
  const move = play ? scoredMove(board, play, set).move : `-${writeTiles(tilesIn(rack, ~kept))}`;
  const worth = (part: number, score = 0) => score + (values[part] ?? 0);
  return {
    best: { move, equity: worth(kept, play?.score) },
    playedEquity: worth(partOf(rack, leaveAfter(rack, played)), played.type === 'place' ? played.score : 0),
    bingos: [...bingos].sort(),
    work,
  };
}

/** A move's equity is the spread that it gains by the end of the game. Too large an endgame keeps the first guess. */
function* bySearch(outlook: Outlook, played: Played, lexicon: Lexicon, guess: Appraisal): Generator<void, Appraisal> {
  const { variant, board, rack } = outlook;
  const unseen = unseenIn(outlook);
  const work = () => search.positions * WORK_PER_POSITION + search.plays;
  const mayGoOn = (): boolean => work() < MOST_WORK_PER_ENDGAME;
  const search: EndgameSearch = new EndgameSearch(variant, lexicon, mayGoOn);

  const leave = leaveAfter(rack, played);
  const [score, after] = played.type === 'place' ? [played.score, lay(board, played.placement)] : [0, board];
  const playedEquity =
    score + (leave.length === 0 ? 2 * pointsOf(unseen, variant.set) : -search.spread(after, unseen, leave));
  let best: Appraisal['best'] | undefined;
  const candidates = search.candidates(board, rack, unseen);
  for (const candidate of candidates) {
    if (best && search.positions > MOST_POSITIONS) break;
    yield;
    const equity = search.spreadAfter(candidate, board, unseen, best?.equity ?? -Infinity);
    if (!mayGoOn()) break;
    if (!best || equity > best.equity) best = { move: scoredMove(board, candidate.play, variant.set).move, equity };
  }
  return { ...guess, ...(best && { best, playedEquity }), work: guess.work + work() };
}

/** Finds the best move, and what it and the move played are worth. It yields between the parts of a long search. */
export function* appraise(outlook: Outlook, played: Played, lexicon: Lexicon): Generator<void, Appraisal> {
  const { variant, rack, bagCount, opponents, isClosed } = outlook;
  if (isClosed) {
    const equity = -2 * pointsOf(rack, variant.set);
    return { best: { move: '-', equity }, playedEquity: equity, bingos: [], work: 0 };
  }
  const guess = byLeaves(outlook, played, lexicon);
  const unseen = unseenIn(outlook).length;
  const knowsOtherRack = bagCount === 0 && opponents === 1 && unseen > 0 && unseen <= variant.rackSize;
  return knowsOtherRack ? yield* bySearch(outlook, played, lexicon, guess) : guess;
}
