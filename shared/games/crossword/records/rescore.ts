import { counted, excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import type { Lexicon, Lexicons } from '../../../words/lexicon.ts';
import { spell, splitTiles, writeWord } from '../../../words/spelling.ts';
import { BLANK, pointsOf, type Tile, type TileSet } from '../../../words/tiles.ts';
import { lettersWithoutTile, tileSetFor } from '../notation/language.ts';
import { readPlacement, writePlacement } from '../notation/placement.ts';
import { describePlacement } from '../referee/describe.ts';
import { listed } from '../referee/wording.ts';
import { type Board, emptyBoard, lay, type Placement } from '../rules/board.ts';
import { badWords, scoreOf, wordsMade } from '../rules/scoring.ts';
import { chooseVariant, type Variant, type VariantOptions, withDefaults } from '../rules/variant.ts';
import type { RecordedMove } from './gcg-line.ts';
import { type GameRecord, type RecordedEvent, type RecordedPlayer, readGcg } from './gcg-reader.ts';

/** A rule of the variant that is given here stands in place of the record's own. */
export interface RecordOptions extends VariantOptions {
  /** By default, the set that the record names, or else the English one. */
  readonly tiles?: string;
  /** The name of the word list to check the words against. */
  readonly lexicon?: string;
}

interface Position {
  readonly board: Board;
  /** The last placement, unless it has been withdrawn. */
  readonly last?: { readonly boardBefore: Board; readonly score: number };
}

interface Outcome {
  readonly score: number;
  /** A placement has these three, and with a lexicon also `badWords`. */
  readonly placement?: Placement;
  readonly move?: string;
  readonly words?: readonly string[];
  readonly badWords?: readonly string[];
  readonly summary: string;
  readonly position?: Position;
}

/** Some records leave the brackets off a tile such as CH. The points then show whether it was one tile or two. */
function readRecorded(
  board: Board,
  coordinate: string,
  word: string,
  points: number,
  variant: Variant,
): Verdict<Placement> {
  const { set } = variant;
  const scoresAsRecorded = (reading: Verdict<Placement>) =>
    reading.ok && scoreOf(reading.value, wordsMade(board, reading.value, variant), variant) === points;
  const blankOnly = lettersWithoutTile(set);
  const apart = readPlacement(board, coordinate, word, set, { blankOnly });
  if (scoresAsRecorded(apart)) return apart;
  const joined = readPlacement(board, coordinate, word, set, { blankOnly, joined: true });
  return scoresAsRecorded(joined) || (joined.ok && !apart.ok) ? joined : apart;
}

function place({ board }: Position, placement: Placement, variant: Variant, lexicon?: Lexicon): Verdict<Outcome> {
  const made = wordsMade(board, placement, variant);
  const score = scoreOf(placement, made, variant);
  const bad = lexicon && badWords(made, lexicon);
  return accept({
    score,
    placement,
    move: writePlacement(board, placement),
    words: made.map(({ letters }) => writeWord(letters)),
    ...(bad && { badWords: bad }),
    summary:
      describePlacement(placement, made, score, variant) +
      (bad?.length ? `. The lexicon does not have ${listed(bad, 'or')}` : ''),
    position: { board: lay(board, placement), last: { boardBefore: board, score } },
  });
}

const readTilesLeft = (written: string, set: TileSet): Verdict<Tile[]> =>
  spell(written, set, { code: 'unreadable-file', marks: `${BLANK}_` });

/** Between two players, our records give a rack that was transferred at double value. This shares it out again. */
function withTransfer({ players, events, isTransfer }: GameRecord, set: TileSet): readonly RecordedEvent[] {
  if (!isTransfer || players.length !== 2 || events.some(({ move }) => move.type === 'rack-penalty')) return events;
  return events.flatMap((event): RecordedEvent[] => {
    const { move, points } = event;
    const holder = players.find(({ nick }) => nick !== event.nick);
    if (move.type !== 'went-out' || !holder) return [event];
    const tiles = readTilesLeft(move.tiles, set);
    if (!tiles.ok || points !== 2 * pointsOf(tiles.value, set)) return [event];
    const gain = { ...event, points: points / 2, total: undefined };
    return [gain, { ...gain, nick: holder.nick, move: { ...move, type: 'rack-penalty' }, points: 0 - gain.points }];
  });
}

function countRack({ move, points }: RecordedEvent, written: string, set: TileSet): Verdict<Outcome> {
  const tiles = readTilesLeft(written, set);
  if (!tiles.ok) return tiles;
  const value = pointsOf(tiles.value, set);
  const rack = excerpt(written);
  if (move.type === 'rack-penalty')
    return accept({ score: 0 - value, summary: `loses ${counted(value, 'point')} for holding ${rack}` });
  const score = points === value ? value : 2 * value;
  return accept({ score, summary: `goes out and gains ${counted(score, 'point')} for ${rack}` });
}

function rescore(position: Position, event: RecordedEvent, variant: Variant, lexicon?: Lexicon): Verdict<Outcome> {
  const { move, points } = event;
  switch (move.type) {
    case 'place': {
      const placement = readRecorded(position.board, move.coordinate, move.word, points, variant);
      return placement.ok ? place(position, placement.value, variant, lexicon) : placement;
    }
    case 'withdraw': {
      if (!position.last) return refuse('unreadable-file', 'There is no word to withdraw');
      const { score, boardBefore } = position.last;
      return accept({
        score: 0 - score,
        summary: `takes the word back and loses ${counted(score, 'point')}`,
        position: { board: boardBefore },
      });
    }
    case 'exchange':
      return accept({
        score: 0,
        summary: `exchanges ${counted(Number(move.tiles) || splitTiles(move.tiles).length, 'tile')}`,
      });
    case 'pass':
      return accept({ score: 0, summary: 'passes' });
    case 'challenge-bonus':
      return accept({ score: points, summary: `is challenged in vain and gains ${counted(points, 'point')}` });
    case 'time-penalty':
      return accept({ score: points, summary: `loses ${counted(Math.abs(points), 'point')} on time` });
    case 'went-out':
    case 'rack-penalty':
      return countRack(event, move.tiles, variant.set);
  }
}

interface Tally extends RecordedPlayer {
  readonly seat: number;
  /** As computed. */
  score: number;
  /** As recorded. */
  total: number;
}

export const isTurn = ({ type }: RecordedMove): boolean => type === 'place' || type === 'exchange' || type === 'pass';

/** Players who share a nick are told apart by their totals, or else by whose turn it is. */
function playerOf(event: RecordedEvent, players: readonly Tally[], lastMover: number): Tally | undefined {
  const { nick, move, points, total } = event;
  const expected = (lastMover + Number(isTurn(move) || move.type === 'rack-penalty')) % players.length;
  const named = [...players.slice(expected), ...players.slice(0, expected)].filter((player) => player.nick === nick);
  return named.find((player) => player.total + points === total) ?? named[0];
}

/** A fault in the caller's options is the request's. Any other is the file's. */
function variantFor(record: GameRecord, options: RecordOptions): Verdict<Variant> {
  const set = tileSetFor(options.tiles, record.language, 'unreadable-file');
  if (!set.ok) return set;
  const asked = chooseVariant(set.value, options);
  if (!asked.ok) return asked;
  const variant = chooseVariant(set.value, withDefaults(options, record.variant));
  return variant.ok ? variant : refuse('unreadable-file', `The record's ${variant.detail}`);
}

export interface RescoredEvent extends Omit<Outcome, 'position'> {
  readonly recorded: RecordedEvent;
  readonly seat: number;
  readonly boardBefore: Board;
  readonly board: Board;
}

export interface RescoredRecord {
  readonly record: GameRecord;
  readonly variant: Variant;
  /** The one that the options name. */
  readonly lexicon: Lexicon | undefined;
  readonly players: readonly (RecordedPlayer & { readonly score: number })[];
  readonly events: readonly RescoredEvent[];
}

/** Plays a GCG record through on a board, and scores each event anew. */
export function rescoreRecord(
  file: Uint8Array | string,
  options: RecordOptions,
  lexicons: Lexicons,
): Verdict<RescoredRecord> {
  const record = readGcg(file);
  if (!record.ok) return record;
  const variant = variantFor(record.value, options);
  if (!variant.ok) return variant;
  const { layout, set } = variant.value;
  const lexicon = options.lexicon === undefined ? accept(undefined) : lexicons.open(options.lexicon, set.name);
  if (!lexicon.ok) return lexicon;
  const tallies = record.value.players.map((player, seat): Tally => ({ ...player, seat, score: 0, total: 0 }));
  const events: RescoredEvent[] = [];
  let position: Position = { board: emptyBoard(layout.length) };
  let lastMover = tallies.length - 1;
  for (const recorded of withTransfer(record.value, set)) {
    const { line, nick, move, points, total } = recorded;
    const player = playerOf(recorded, tallies, lastMover);
    if (!player) return refuse('unreadable-file', `Line ${line}: ${excerpt(nick)} is not a player of this game`);
    const outcome = rescore(position, recorded, variant.value, lexicon.value);
    if (!outcome.ok) {
      const advice = outcome.code === 'unreadable-move' ? '. If the game is in another language, name its tiles' : '';
      return refuse('unreadable-file', `Line ${line}: ${outcome.detail}${advice}`);
    }
    const { position: after = position, ...scored } = outcome.value;
    events.push({ recorded, seat: player.seat, boardBefore: position.board, board: after.board, ...scored });
    position = after;
    player.score += scored.score;
    player.total = total ?? player.total + points;
    if (isTurn(move)) lastMover = player.seat;
  }
  const players = tallies.map(({ nick, name, score }) => ({ nick, name, score }));
  return accept({ record: record.value, variant: variant.value, lexicon: lexicon.value, players, events });
}
