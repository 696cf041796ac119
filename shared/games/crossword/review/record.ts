import type { Reviewing } from '../../../review/review.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import type { Lexicon, Lexicons } from '../../../words/lexicon.ts';
import { spell, writeTiles } from '../../../words/spelling.ts';
import { BLANK, type Tile, type TileSet } from '../../../words/tiles.ts';
import type { GameRecord } from '../records/gcg-reader.ts';
import {
  isTurn,
  type RecordOptions,
  type RescoredEvent,
  type RescoredRecord,
  rescoreRecord,
} from '../records/rescore.ts';
import { misplacement } from '../referee/faults.ts';
import { type ReviewedCrosswordMove, reviewTurns } from './judge.ts';
import { type Decision, laidBy, leaveAfter, type Played, type Turn } from './turn.ts';

/** A record does not say how many tiles were in the bag and on each rack, but its placements do. */
interface TileCounts {
  readonly bag: number;
  readonly racks: readonly number[];
}

function afterLaying({ bag, racks }: TileCounts, seat: number, laid: number): TileCounts {
  const drawn = Math.min(laid, bag);
  return { bag: bag - drawn, racks: racks.map((held, each) => (each === seat ? held - laid + drawn : held)) };
}

/** Some records leave the brackets off a tile such as CH, which shows where there would be too many tiles. */
function readTiles(written: string, set: TileSet, most: number): Tile[] | undefined {
  const readings = [false, true].map((joined) =>
    spell(written, set, { code: 'unreadable-file', marks: BLANK, joined }),
  );
  return readings.flatMap((tiles) => (tiles.ok && tiles.value.length <= most ? [tiles.value] : []))[0];
}

function playedIn({ recorded: { move }, placement, score }: RescoredEvent, set: TileSet): Played | undefined {
  if (placement) return { type: 'place', placement, score };
  if (move.type !== 'exchange') return { type: 'pass' };
  const tiles = readTiles(move.tiles, set, Infinity);
  return tiles && { type: 'exchange', tiles };
}

function spentBy(played: Played): number {
  if (played.type === 'pass') return 0;
  return (played.type === 'place' ? played.placement : played).tiles.length;
}

/** Nothing, unless the record gives the whole rack, and the move's tiles are on it. */
function decisionOf(event: RescoredEvent, { variant }: RescoredRecord, counts: TileCounts): Decision | undefined {
  const { recorded, seat, boardBefore: board } = event;
  const rack = readTiles(recorded.rack, variant.set, variant.rackSize)?.sort();
  const played = playedIn(event, variant.set);
  if (!rack || !played || rack.length < Math.max(1, counts.racks[seat] ?? 0)) return undefined;
  if (leaveAfter(rack, played).length + spentBy(played) !== rack.length) return undefined;
  const table = { bagCount: counts.bag, opponents: counts.racks.length - 1, isClosed: counts.racks.includes(0) };
  return { outlook: { variant, board, rack, ...table }, played };
}

function writeMove({ move, recorded }: RescoredEvent, set: TileSet): string {
  if (recorded.move.type !== 'exchange') return move ?? '-';
  const tiles = readTiles(recorded.move.tiles, set, Infinity);
  return `-${tiles ? writeTiles(tiles) : recorded.move.tiles}`;
}

/** The placements, exchanges and passes. The last one's scores are those of the end, but for overtime, as in a match. */
function turnsOf(rescored: RescoredRecord): Verdict<Turn[]> {
  const { players, events, variant } = rescored;
  const { set, rackSize } = variant;
  const scores = players.map(() => 0);
  const turns: Turn[] = [];
  let counts: TileCounts = {
    bag: Math.max(0, set.bag.length - players.length * rackSize),
    racks: players.map(() => rackSize),
  };
  let countsBefore = counts;
  let lastPlacement = -1;
  for (const event of events) {
    const { recorded, seat, placement, boardBefore } = event;
    const fault = placement && misplacement(boardBefore, placement);
    if (fault) return refuse('unreadable-file', `Line ${recorded.line}: ${fault.detail}`);
    if (recorded.move.type !== 'time-penalty') scores[seat] = (scores[seat] ?? 0) + event.score;
    if (isTurn(recorded.move)) {
      const [move, decision] = [writeMove(event, set), decisionOf(event, rescored, counts)];
      turns.push({
        seat,
        move,
        decision,
        scores: [...scores],
        laid: placement && laidBy(placement, boardBefore, variant),
      });
    }
    if (placement) {
      [countsBefore, counts] = [counts, afterLaying(counts, seat, placement.tiles.length)];
      lastPlacement = turns.length - 1;
    }
    const withdrawn = recorded.move.type === 'withdraw' && turns[lastPlacement];
    if (withdrawn) {
      const { decision } = withdrawn;
      turns[lastPlacement] = { ...withdrawn, decision: decision && { ...decision, played: { type: 'pass' } } };
      counts = countsBefore;
    }
  }
  return accept(turns.map((turn, index) => (index === turns.length - 1 ? { ...turn, scores } : turn)));
}

/** The list that the game was played with if we have it, and else the one for its language, if we have that. */
function lexiconFor(record: GameRecord, set: TileSet, lexicons: Lexicons): Verdict<Lexicon | undefined> {
  const [name] = [record.playedWith, record.language.lexicon, set.name].flatMap((wanted) =>
    lexicons.names.filter((name) => name.toLowerCase() === wanted?.toLowerCase()),
  );
  return name === undefined ? accept(undefined) : lexicons.open(name, set.name);
}

/** Reads a GCG record, and gives its review to be worked out. */
export function reviewCrosswordRecord(
  file: Uint8Array | string,
  options: RecordOptions,
  lexicons: Lexicons,
): Verdict<{ readonly names: readonly string[]; readonly reviewing: Reviewing<ReviewedCrosswordMove> }> {
  const rescored = rescoreRecord(file, options, lexicons);
  if (!rescored.ok) return rescored;
  const { record, variant, players, lexicon: named } = rescored.value;
  const lexicon = named ? accept(named) : lexiconFor(record, variant.set, lexicons);
  if (!lexicon.ok) return lexicon;
  const turns = turnsOf(rescored.value);
  if (!turns.ok) return turns;
  const names = players.map(({ name }) => name);
  return accept({ names, reviewing: reviewTurns(turns.value, players.length, lexicon.value) });
}
