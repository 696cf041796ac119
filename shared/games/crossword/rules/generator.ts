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
import { BLANK, type Tile } from '../../../words/tiles.ts';
import type { Board } from './board.ts';
import { EMPTY, type Lanes, lanesOf, runStart } from './lanes.ts';
import { type Play, Plays } from './plays.ts';
import type { Variant } from './variant.ts';

export interface Position {
  readonly variant: Variant;
  readonly board: Board;
  readonly rack: readonly Tile[];
}

/** The search stops once it has found more than this, which takes about two seconds. */
export const MOST_PLAYS = 5_000_000;

const ANY_LETTER = -1;

/** An anchor with no tile before it, so that a word through it begins with tiles from the rack. */
interface Anchor {
  readonly cell: number;
  /** This and the next two are sets of letters, a bit for each. */
  readonly crossCheck: number;
  readonly tileAfter: number;
  readonly crossCheckAfter: number;
}

/**
 * Appel and Jacobson's search: a word is a left part that reaches an anchor, extended to the right. Two things are done
 * only once here. A left part made from the rack is offered to every anchor with room for it, and a word is found by
 * its letters, leaving it to `Plays` to say which of them are blanks.
 */
class Search {
  private readonly plays: Plays;
  private readonly graph: Graph;
  private readonly lanes: Lanes;
  private readonly spare: Int8Array;
  private readonly laid: Int8Array;
  private readonly blanksHeld: number;
  /** By the number of tiles laid before the anchor, the anchors that have room for them. */
  private readonly anchorsByRoom: Anchor[][];
  /** A bit for each letter of which a tile is still on the rack. */
  private onRack = 0;
  private blanksUsed = 0;
  private count = 0;

  constructor({ variant, board, rack }: Position, graph: Graph, visit: (play: Play) => void) {
    const { set } = variant;
    this.graph = graph;
    this.laid = new Int8Array(rack.length);
    this.spare = new Int8Array(set.letters.length);
    this.blanksHeld = rack.filter((tile) => tile === BLANK).length;
    for (const letter of rack.filter((tile) => tile !== BLANK).map((tile) => set.letters.indexOf(tile))) {
      this.spare[letter]!++;
      this.onRack |= 1 << letter;
    }
    this.anchorsByRoom = rack.map(() => []);
    this.lanes = lanesOf(board, variant, graph, this.playable());
    this.plays = new Plays(this.lanes, variant, this.blanksHeld, this.spare, visit);
  }

  run(): void {
    const { letters, crossChecks, anchors } = this.lanes;
    const root = rootOf(this.graph);
    let previous = 0;
    for (const anchor of anchors) {
      if (this.plays.count > MOST_PLAYS) return;
      const first = runStart(letters, anchor);
      if (first < anchor) this.extendRight(first, first, root);
      else if (crossChecks[anchor] !== 0) this.addAnchor(anchor, previous);
      previous = anchor;
    }
    this.leftPart(root);
  }

  /** A left part stops short of the previous anchor, since a word that covers that one is found from there. */
  private addAnchor(anchor: number, previous: number): void {
    const { crossChecks } = this.lanes;
    const tileAfter = this.tileAt(anchor + 1);
    const entry = {
      cell: anchor,
      crossCheck: crossChecks[anchor]!,
      tileAfter,
      crossCheckAfter: crossChecks[anchor + 1]!,
    };
    for (
      let room = 0;
      room < this.anchorsByRoom.length && anchor - room > previous && crossChecks[anchor - room] !== 0;
      room++
    ) {
      this.anchorsByRoom[room]!.push(entry);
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

  /** A blank is used only once the letter's own tiles have run out, so each word is found once. */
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

  /** Adds each letter in turn to the left part made so far, and tries it on every anchor that could take it. */
  private leftPart(from: Step): void {
    const { graph, count } = this;
    const anchors = this.anchorsByRoom[count];
    if (!anchors?.length || this.plays.count > MOST_PLAYS) return;
    for (let rest = nextLetters(graph, from) & this.playable(); rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const step = follow(graph, from, letter);
      this.take(letter);
      const next = nextLetters(graph, step);
      const nextFromRack = next & this.playable();
      const isWord = endsWord(step);
      // Most anchors fail, so one test with no branch rules them out: the letter must pass the cross-check (a bit that
      // negation spreads into a mask), and the word must end there or go on into the next cell.
      for (const { cell, crossCheck, tileAfter, crossCheckAfter } of anchors) {
        const goesOn = (next & tileAfter) | (nextFromRack & crossCheckAfter) | Number(isWord && tileAfter === 0);
        if ((goesOn & -((crossCheck >> letter) & 1)) !== 0) this.extendRight(cell - count, cell + 1, step);
      }
      if (nextFromRack !== 0) this.leftPart(step);
      this.putBack(letter);
    }
  }

  /** Passes over any tiles from `cell` on, notes a word that ends there, and lays each letter that can come next. */
  private extendRight(first: number, cell: number, from: Step): void {
    const { graph } = this;
    const { letters, crossChecks } = this.lanes;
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
    const fitting = nextLetters(graph, step) & crossChecks[end]! & playable;
    if (fitting === 0) return;
    // Looking one cell ahead spares the call for a letter that neither ends a word nor leads anywhere.
    const onward = this.tileAt(end + 1) | (crossChecks[end + 1]! & playable);
    for (let rest = fitting; rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const next = follow(graph, step, letter);
      if (!endsWord(next) && (nextLetters(graph, next) & onward) === 0) continue;
      this.take(letter);
      this.extendRight(first, end + 1, next);
      this.putBack(letter);
    }
  }
}

/** Visits the legal placements, up to `MOST_PLAYS`. Four blanks make millions, so it keeps none. */
export function generate(position: Position, { graph }: Lexicon, visit: (play: Play) => void): void {
  new Search(position, graph, visit).run();
}

/** The `most` plays that are worth most, best first, and how many there are in all. It holds twice `most` at a time. */
export function bestPlays(
  position: Position,
  lexicon: Lexicon,
  most: number,
  worth = (play: Play): number => play.score,
): { plays: Play[]; count: number } {
  let plays: Play[] = [];
  let count = 0;
  let toBeat = -Infinity;
  const best = () => plays.sort((one, other) => worth(other) - worth(one)).slice(0, most);
  generate(position, lexicon, (play) => {
    count++;
    if (worth(play) <= toBeat) return;
    plays.push(play);
    if (plays.length < 2 * most) return;
    plays = best();
    const last = plays.at(-1);
    toBeat = last ? worth(last) : Infinity;
  });
  return { plays: best(), count };
}
