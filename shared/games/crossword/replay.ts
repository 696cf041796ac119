import { excerpt } from '../../text.ts';
import { accept, refuse, type Verdict } from '../../verdict.ts';
import { type Lexicon, type Lexicons, lexiconsOf } from '../../words/lexicon.ts';
import { spell, splitTiles, writeWord } from '../../words/spelling.ts';
import { BLANK, pointsOf, type TileSet } from '../../words/tiles.ts';
import { tileSetFor } from './notation/language.ts';
import { readPlacement, writePlacement } from './notation/placement.ts';
import { type RecordedEvent, type RecordedMove, type RecordedPlayer, readGcg } from './records/gcg-reader.ts';
import { tellPlacement } from './referee/describe.ts';
import { drawBoard } from './referee/view.ts';
import { counted, listed } from './referee/wording.ts';
import { type Board, EMPTY_BOARD, lay, type Placement } from './rules/board.ts';
import { badWords, scoreOf, wordsMade } from './rules/scoring.ts';

export { looksLikeGcg } from './records/gcg-reader.ts';

export interface ReplayOptions {
  /** By default, the set that the record names, or else the English one. */
  readonly tiles?: string;
  /** The name of the word list to check the words against. */
  readonly lexicon?: string;
  /** Adds a message and the board to each event. */
  readonly steps?: boolean;
}

export interface ReplayedEvent {
  readonly line: number;
  readonly seat: number;
  readonly type: RecordedMove['type'];
  readonly score: number;
  /** A placement has these two, and with a lexicon also `badWords`. */
  readonly move?: string;
  readonly words?: readonly string[];
  readonly badWords?: readonly string[];
  readonly message?: string;
  readonly board?: string;
}

export interface CrosswordReplay {
  readonly players: readonly (RecordedPlayer & { readonly score: number })[];
  readonly events: readonly ReplayedEvent[];
  readonly mismatches: readonly { readonly line: number; readonly recorded: number; readonly computed: number }[];
}

interface Table {
  readonly board: Board;
  /** The last placement, unless it has been withdrawn. */
  readonly last?: { readonly boardBefore: Board; readonly score: number };
}

interface Outcome extends Pick<ReplayedEvent, 'score' | 'move' | 'words' | 'badWords'> {
  readonly deed: string;
  readonly table?: Table;
}

/** Some records leave the brackets off a tile such as CH. The points then show whether it was one tile or two. */
function readRecorded(
  board: Board,
  coordinate: string,
  word: string,
  points: number,
  set: TileSet,
): Verdict<Placement> {
  const readings = [false, true].map((joined) => readPlacement(board, coordinate, word, set, joined));
  const possible = readings.filter((reading) => reading.ok);
  return (
    possible.find(({ value }) => scoreOf(value, wordsMade(board, value, set)) === points) ?? possible[0] ?? readings[0]!
  );
}

function place({ board }: Table, placement: Placement, set: TileSet, lexicon?: Lexicon): Verdict<Outcome> {
  const made = wordsMade(board, placement, set);
  const score = scoreOf(placement, made);
  const bad = lexicon && badWords(made, lexicon);
  return accept({
    score,
    move: writePlacement(board, placement),
    words: made.map(({ letters }) => writeWord(letters)),
    ...(bad && { badWords: bad }),
    deed:
      tellPlacement(placement, made, score) + (bad?.length ? `. The lexicon does not have ${listed(bad, 'or')}` : ''),
    table: { board: lay(board, placement), last: { boardBefore: board, score } },
  });
}

function countRack({ move, points }: RecordedEvent, written: string, set: TileSet): Verdict<Outcome> {
  const tiles = spell(written, set, { code: 'unreadable-file', marks: `${BLANK}_` });
  if (!tiles.ok) return tiles;
  const value = pointsOf(tiles.value, set);
  const rack = excerpt(written);
  if (move.type === 'rack-penalty')
    return accept({ score: 0 - value, deed: `loses ${counted(value, 'point')} for holding ${rack}` });
  const score = points === value ? value : 2 * value;
  return accept({ score, deed: `goes out and gains ${counted(score, 'point')} for ${rack}` });
}

function rescore(table: Table, event: RecordedEvent, set: TileSet, lexicon?: Lexicon): Verdict<Outcome> {
  const { move, points } = event;
  switch (move.type) {
    case 'place': {
      const placement = readRecorded(table.board, move.coordinate, move.word, points, set);
      return placement.ok ? place(table, placement.value, set, lexicon) : placement;
    }
    case 'withdraw': {
      if (!table.last) return refuse('unreadable-file', 'There is no word to withdraw');
      const { score, boardBefore } = table.last;
      return accept({
        score: 0 - score,
        deed: `takes the word back and loses ${counted(score, 'point')}`,
        table: { board: boardBefore },
      });
    }
    case 'exchange':
      return accept({
        score: 0,
        deed: `exchanges ${counted(Number(move.tiles) || splitTiles(move.tiles).length, 'tile')}`,
      });
    case 'pass':
      return accept({ score: 0, deed: 'passes' });
    case 'challenge-bonus':
      return accept({ score: points, deed: `is challenged in vain and gains ${counted(points, 'point')}` });
    case 'time-penalty':
      return accept({ score: points, deed: `loses ${counted(Math.abs(points), 'point')} on time` });
    case 'went-out':
    case 'rack-penalty':
      return countRack(event, move.tiles, set);
  }
}

/** Gives each event its seat. Players who share a nick are told apart by their totals, or else by whose turn it is. */
function seatsOf(events: readonly RecordedEvent[], players: readonly RecordedPlayer[]): number[] {
  const totals = players.map(() => 0);
  let mover = players.length - 1;
  return events.map(({ nick, move, points, total }) => {
    const isTurn = move.type === 'place' || move.type === 'exchange' || move.type === 'pass';
    const expected = mover + Number(isTurn || move.type === 'rack-penalty');
    const seats = players
      .map((_, step) => (expected + step) % players.length)
      .filter((seat) => players[seat]!.nick === nick);
    const seat = seats.find((each) => totals[each]! + points === total) ?? seats[0]!;
    totals[seat] = total ?? totals[seat]! + points;
    if (isTurn) mover = seat;
    return seat;
  });
}

/** Scores a GCG record anew, and says where its own points differ. */
export function replayCrossword(
  file: Uint8Array | string,
  options: ReplayOptions = {},
  lexicons: Lexicons = lexiconsOf({}),
): Verdict<CrosswordReplay> {
  const record = readGcg(file);
  if (!record.ok) return record;
  const set = tileSetFor(options.tiles, record.value.language, 'unreadable-file');
  if (!set.ok) return set;
  const lexicon = options.lexicon === undefined ? accept(undefined) : lexicons.open(options.lexicon, set.value.name);
  if (!lexicon.ok) return lexicon;
  const players = record.value.players.map((player) => ({ ...player, score: 0 }));
  const seats = seatsOf(record.value.events, players);
  const events: ReplayedEvent[] = [];
  const mismatches = [];
  let table: Table = { board: EMPTY_BOARD };
  for (const [index, event] of record.value.events.entries()) {
    const { line, move, points } = event;
    const outcome = rescore(table, event, set.value, lexicon.value);
    if (!outcome.ok) {
      const advice = outcome.code === 'unreadable-move' ? '. If the game is in another language, name its tiles' : '';
      return refuse('unreadable-file', `Line ${line}: ${outcome.detail}${advice}`);
    }
    const { deed, table: after, ...scored } = outcome.value;
    const seat = seats[index]!;
    table = after ?? table;
    players[seat]!.score += scored.score;
    if (scored.score !== points) mismatches.push({ line, recorded: points, computed: scored.score });
    const step = options.steps && { message: `${excerpt(players[seat]!.name)} ${deed}`, board: drawBoard(table.board) };
    events.push({ line, seat, type: move.type, ...scored, ...step });
  }
  return accept({ players, events, mismatches });
}
