import {
  DEAD_END,
  endsWord,
  follow,
  type Graph,
  lowestLetter,
  nextLetters,
  rootOf,
  type Step,
} from '../../../words/graph.ts';
import type { Lexicon } from '../../../words/lexicon.ts';
import { BLANK, RACK_SIZE, type Tile } from '../../../words/tiles.ts';
import type { Board } from './board.ts';
import { EMPTY, type Lanes, lanesOf, runStart } from './lanes.ts';
import { type Play, Plays } from './plays.ts';

const ANY_LETTER = -1;

/** An anchor with no tile before it, so that a word through it begins with tiles from the rack. */
interface Opening {
  readonly anchor: number;
  readonly allowed: number;
  readonly followedBy: number;
  readonly allowedAfter: number;
}

/**
 * Appel and Jacobson's search: a word is a beginning that reaches an anchor, extended past it. Two things are done only
 * once here. A beginning made from the rack is offered to every anchor with room for it, and a word is found by its
 * letters, leaving it to `Plays` to say which of them are blanks.
 */
class Search {
  readonly plays: Plays;
  private readonly graph: Graph;
  private readonly lanes: Lanes;
  private readonly spare: Int8Array;
  private readonly laid = new Int8Array(RACK_SIZE);
  private readonly blanksHeld: number;
  /** By the number of tiles laid before the anchor, the openings that have room for them. */
  private readonly openings: Opening[][];
  /** A bit for each letter of which a tile is still on the rack. */
  private onRack = 0;
  private blanksUsed = 0;
  private count = 0;

  constructor(board: Board, rack: readonly Tile[], lexicon: Lexicon) {
    const { graph, set } = lexicon;
    this.graph = graph;
    this.spare = new Int8Array(set.letters.length);
    const letters = rack.filter((tile) => tile !== BLANK).map((tile) => set.letters.indexOf(tile));
    for (const letter of letters) {
      this.spare[letter]!++;
      this.onRack |= 1 << letter;
    }
    this.blanksHeld = rack.length - letters.length;
    this.openings = rack.map(() => []);
    this.lanes = lanesOf(board, lexicon, this.playable());
    this.plays = new Plays(this.lanes, set, this.blanksHeld, this.spare);
  }

  run(): void {
    const { letters, allowed, anchors } = this.lanes;
    const root = rootOf(this.graph);
    let previous = 0;
    for (const anchor of anchors) {
      const first = runStart(letters, anchor);
      if (first < anchor) this.extend(first, first, root);
      else if (allowed[anchor] !== 0) this.open(anchor, previous);
      previous = anchor;
    }
    this.begin(root);
  }

  /** A beginning stops short of the previous anchor, since a word that covers that one is found from there. */
  private open(anchor: number, previous: number): void {
    const { allowed } = this.lanes;
    const followedBy = this.tileAt(anchor + 1);
    const opening = { anchor, allowed: allowed[anchor]!, followedBy, allowedAfter: allowed[anchor + 1]! };
    for (
      let room = 0;
      room < this.openings.length && anchor - room > previous && allowed[anchor - room] !== 0;
      room++
    ) {
      this.openings[room]!.push(opening);
    }
  }

  /** As a letter's bit, or 0 if the cell is empty. */
  private tileAt(cell: number): number {
    const letter = this.lanes.letters[cell]!;
    return letter === EMPTY ? 0 : 1 << letter;
  }

  private playable(): number {
    return this.blanksUsed < this.blanksHeld ? ANY_LETTER : this.onRack;
  }

  private take(letter: number): void {
    const left = --this.spare[letter]!;
    if (left === 0) this.onRack ^= 1 << letter;
    else if (left < 0) this.blanksUsed++;
    this.laid[this.count++] = letter;
  }

  private putBack(letter: number): void {
    const left = this.spare[letter]!++;
    if (left === 0) this.onRack ^= 1 << letter;
    else if (left < 0) this.blanksUsed--;
    this.count--;
  }

  /** Adds each letter in turn to the beginning made so far, and tries it on every anchor that could take it. */
  private begin(from: Step): void {
    const { graph, count } = this;
    const openings = this.openings[count];
    if (!openings?.length) return;
    for (let rest = nextLetters(graph, from) & this.playable(); rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const step = follow(graph, from, letter);
      this.take(letter);
      const next = nextLetters(graph, step);
      const nextFromRack = next & this.playable();
      const isWord = endsWord(step);
      for (const { anchor, allowed, followedBy, allowedAfter } of openings) {
        const goesOn = (next & followedBy) | (nextFromRack & allowedAfter) | Number(isWord && followedBy === 0);
        if ((goesOn & -((allowed >> letter) & 1)) !== 0) this.extend(anchor - count, anchor + 1, step);
      }
      if (nextFromRack !== 0) this.begin(step);
      this.putBack(letter);
    }
  }

  /** Passes over any tiles from `cell` on, notes a word that ends there, and lays each letter that can come next. */
  private extend(first: number, cell: number, from: Step): void {
    const { graph } = this;
    const { letters, allowed } = this.lanes;
    let step = from;
    let end = cell;
    for (; letters[end] !== EMPTY; end++) {
      step = follow(graph, step, letters[end]!);
      if (step === DEAD_END) return;
    }
    if (endsWord(step) && this.count > 0 && end - first > 1) {
      this.plays.add(first, end, this.laid, this.count, this.blanksUsed);
    }
    const playable = this.playable();
    const fitting = nextLetters(graph, step) & allowed[end]! & playable;
    if (fitting === 0) return;
    const onward = this.tileAt(end + 1) | (allowed[end + 1]! & playable);
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const next = follow(graph, step, letter);
      if (!endsWord(next) && (nextLetters(graph, next) & onward) === 0) continue;
      this.take(letter);
      this.extend(first, end + 1, next);
      this.putBack(letter);
    }
  }
}

/** Every legal placement with its score, in no particular order. */
export function generate(board: Board, rack: readonly Tile[], lexicon: Lexicon): Play[] {
  const search = new Search(board, rack, lexicon);
  search.run();
  return search.plays.all;
}
