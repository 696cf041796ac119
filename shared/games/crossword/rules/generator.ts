import {
  endsWord,
  followAll,
  type Graph,
  lowestLetter,
  nextLetters,
  rootOf,
  type Step,
  stepBy,
} from '../../../words/graph.ts';
import type { Lexicon } from '../../../words/lexicon.ts';
import { BLANK, type Tile } from '../../../words/tiles.ts';
import type { Board } from './board.ts';
import type { Gap } from './gap.ts';
import { anchorsOf } from './lanes.ts';
import { type Play, Plays } from './plays.ts';
import type { Variant } from './variant.ts';

export interface Position {
  readonly variant: Variant;
  readonly board: Board;
  readonly rack: readonly Tile[];
}

/** The search stops once it has found more than this, which takes about two seconds. */
export const MOST_PLAYS = 5_000_000;

/** A way to begin a word with tiles from the rack: from `first` up to and including an anchor. */
interface Opening {
  readonly first: Gap;
  readonly anchor: Gap;
  /** These are sets of letters, a bit for each: what may stand on the anchor, and on the square after it. */
  readonly crossCheck: number;
  readonly tileAfter: number;
  readonly crossCheckAfter: number;
}

const blanksIn = (rack: readonly Tile[]): number => rack.filter((tile) => tile === BLANK).length;

/** A bit for each letter that can be laid: with a blank, all of them. */
const playable = (onRack: number, blanks: number): number => onRack | -Number(blanks > 0);

/**
 * Appel and Jacobson's search: a word is a left part that reaches an anchor, extended to the right. Two things are done
 * only once here. A left part made from the rack is offered to every anchor with room for it, and a word is found by
 * its letters, leaving it to `Plays` to say which of them are blanks. So a blank is used only once a letter's own tiles
 * have run out.
 *
 * Each level is handed the `count` of tiles laid, a bit for each letter still `onRack`, and the `blanks` left. Half of
 * the time goes on branches that the processor guesses wrong, so a test is turned into a number where that will do.
 */
class Search {
  private readonly position: Position;
  private readonly graph: Graph;
  private readonly plays: Plays;
  private readonly spare: Int8Array;
  private readonly laid: Int8Array;
  /** By the number of tiles laid before the anchor. */
  private readonly openings: Opening[][];

  constructor(position: Position, graph: Graph, visit: (play: Play) => void) {
    const { variant, rack } = position;
    this.position = position;
    this.graph = graph;
    this.spare = new Int8Array(variant.set.letters.length);
    this.laid = new Int8Array(rack.length);
    this.plays = new Plays(variant, blanksIn(rack), this.spare, this.laid, visit);
    this.openings = rack.map(() => []);
  }

  run(): void {
    const { graph } = this;
    const { variant, board, rack } = this.position;
    const blanks = blanksIn(rack);
    let onRack = 0;
    for (const letter of rack.filter((tile) => tile !== BLANK).map((tile) => variant.set.letters.indexOf(tile))) {
      this.spare[letter]!++;
      onRack |= 1 << letter;
    }
    for (const anchor of anchorsOf(board, variant, graph, playable(onRack, blanks))) {
      if (this.plays.count > MOST_PLAYS) return;
      if (anchor.crossCheck === 0) continue;
      if (anchor.previous.firstTile === 0) this.addOpenings(anchor);
      else {
        const step = followAll(graph, rootOf(graph), anchor.previous.tiles);
        this.extendRight(anchor, anchor, step, nextLetters(graph, step) & anchor.crossCheck, 0, onRack, blanks);
      }
    }
    this.leftPart(rootOf(graph), 0, onRack, blanks);
  }

  /** A left part stops short of the previous anchor, since a word that covers that one is found from there. */
  private addOpenings(anchor: Gap): void {
    const { crossCheck, firstTile: tileAfter } = anchor;
    const crossCheckAfter = tileAfter === 0 ? anchor.next.crossCheck : 0;
    let first = anchor;
    for (const openings of this.openings) {
      openings.push({ first, anchor, crossCheck, tileAfter, crossCheckAfter });
      first = first.previous;
      if (first.isAnchor || first.crossCheck === 0) return;
    }
  }

  /** Adds each letter in turn to the left part made so far, and tries it on every anchor that could take it. */
  private leftPart(from: Step, count: number, onRack: number, blanks: number): void {
    const { graph, spare, laid } = this;
    const openings = this.openings[count];
    if (!openings?.length || this.plays.count > MOST_PLAYS) return;
    for (let rest = nextLetters(graph, from) & playable(onRack, blanks); rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const step = stepBy(graph, from, letter);
      const tiles = spare[letter]!--;
      const stillOnRack = onRack ^ (Number(tiles === 1) << letter);
      const blanksLeft = blanks - Number(tiles < 1);
      laid[count] = letter;
      const next = nextLetters(graph, step);
      const usable = playable(stillOnRack, blanksLeft);
      const isWord = Number(endsWord(step));
      for (let index = 0; index < openings.length; index++) {
        // Most anchors fail, so one test rules them out: the letter must pass the cross-check (a bit that negation
        // spreads into a mask), and the word must end there or go on into the next square.
        const opening = openings[index]!;
        const { crossCheck, tileAfter, crossCheckAfter } = opening;
        const goesOn = (next & (tileAfter | (usable & crossCheckAfter))) | (isWord & Number(tileAfter === 0));
        if ((goesOn & -((crossCheck >> letter) & 1)) === 0) continue;
        const { first, anchor } = opening;
        const reached = tileAfter === 0 ? step : followAll(graph, step, anchor.tiles);
        const fitting = nextLetters(graph, reached) & anchor.next.crossCheck & usable;
        if (endsWord(reached)) this.plays.add(first, count + 1, blanksLeft);
        if (fitting !== 0) this.extendRight(first, anchor.next, reached, fitting, count + 1, stillOnRack, blanksLeft);
      }
      if ((next & usable) !== 0) this.leftPart(step, count + 1, stillOnRack, blanksLeft);
      spare[letter] = tiles;
    }
  }

  /** Lays each of `letters` in a gap, passes over the tiles after it, notes a word that ends there, and goes on. */
  private extendRight(
    first: Gap,
    gap: Gap,
    from: Step,
    letters: number,
    count: number,
    onRack: number,
    blanks: number,
  ): void {
    const { graph, spare, laid } = this;
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const step = stepBy(graph, from, letter);
      const reached = gap.firstTile === 0 ? step : followAll(graph, step, gap.tiles);
      const tiles = spare[letter]!--;
      const stillOnRack = onRack ^ (Number(tiles === 1) << letter);
      const blanksLeft = blanks - Number(tiles < 1);
      const fitting = nextLetters(graph, reached) & gap.next.crossCheck & playable(stillOnRack, blanksLeft);
      laid[count] = letter;
      if (endsWord(reached)) this.plays.add(first, count + 1, blanksLeft);
      if (fitting !== 0) this.extendRight(first, gap.next, reached, fitting, count + 1, stillOnRack, blanksLeft);
      spare[letter] = tiles;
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
