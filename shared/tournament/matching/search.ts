import { type Blossom, cycleOf, type Edge, NONE, pathToBase, rebase, reversed, verticesOf } from './blossom.ts';
import type { Graph } from './graph.ts';

/** A repair leaves a few vertices unmatched, and one small tree finds them. Theirs would cover the graph. */
const FEWEST_WORTH_PLANTING = 4;

/** The next thing that can happen in a search, once the potentials have moved by `delta`. */
interface Step {
  readonly vertex: number;
  readonly delta: bigint;
}

/**
 * One search of Edmonds' blossom method. It grows trees of edges without slack from unmatched vertices, until two of
 * those are joined. A tree's blossoms are outer and inner by turns, and each inner one is matched to its only child.
 */
export class Search {
  readonly #graph: Graph;
  /** For each vertex, the outer vertex in another blossom to which it has the least slack, of the edges noted at it. */
  readonly #nearest: Int32Array;
  /** The potential at which a vertex would have no slack to its nearest. */
  readonly #ceiling: bigint[];
  /** Set where a vertex has no slack to its nearest, so that none can be nearer. Most have none: costs are often equal. */
  readonly #isTight: Uint8Array;
  /** Those that a new outer vertex might be nearer to: neither tight nor outer themselves. */
  #loose: readonly number[];
  readonly #outer: number[] = [];

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#nearest = new Int32Array(graph.mate.length).fill(NONE);
    this.#ceiling = new Array<bigint>(graph.mate.length).fill(0n);
    this.#isTight = new Uint8Array(graph.mate.length);
    this.#loose = graph.vertices;
  }

  /** Matches two more vertices, starting from an unmatched one. False if the graph has no perfect matching. */
  augmentFrom(root: number): boolean {
    const { top, mate } = this.#graph;
    this.#addOuter(top[root]!, null);
    let isAlone = true;
    for (let step = this.#nextStep(); step; step = this.#nextStep()) {
      if (step.delta > 0n) {
        if (!(isAlone && this.#plantBeside(root))) this.#movePotentials(step.delta);
        isAlone = false;
        continue;
      }
      const blossom = top[step.vertex]!;
      const edge: Edge = [this.#nearest[step.vertex]!, step.vertex];
      if (blossom.side === 'inner') this.#expand(blossom);
      else if (blossom.side === null && mate[blossom.base] !== NONE) this.#grow(blossom, edge);
      else if (this.#ancestry(edge[0]).at(-1) === this.#ancestry(edge[1]).at(-1)) this.#shrink(edge);
      else {
        this.#augment(edge);
        return true;
      }
    }
    return false;
  }

  /**
   * One tree is enough while no potential has to move. When one does, the other unmatched vertices move with it, which
   * spares their own searches the work. Only those of one parity can, if half a slack between trees is to be whole.
   */
  #plantBeside(root: number): boolean {
    const { top, mate, potential, vertices } = this.#graph;
    const roots = vertices.filter(
      (vertex) =>
        mate[vertex] === NONE && top[vertex]!.side === null && (potential[vertex]! - potential[root]!) % 2n === 0n,
    );
    if (roots.length < FEWEST_WORTH_PLANTING) return false;
    for (const vertex of roots) this.#addOuter(top[vertex]!, null);
    return true;
  }

  /** A step along an edge without slack, which takes no arithmetic to find. If it can, it ends the search. */
  #tightStep(): Step | undefined {
    const { top, mate, vertices } = this.#graph;
    let next: Step | undefined;
    for (const vertex of vertices) {
      if (!this.#isTight[vertex]) continue;
      const { side, base } = top[vertex]!;
      if (side === null && mate[base] === NONE) return { vertex, delta: 0n };
      if (side !== 'inner') next ??= { vertex, delta: 0n };
    }
    return next;
  }

  /** The step that needs the least movement. */
  #nextStep(): Step | undefined {
    const { top, potential, vertices } = this.#graph;
    let next = this.#tightStep();
    if (next) return next;
    for (const vertex of vertices) {
      const { side, children, dual } = top[vertex]!;
      if (side === 'inner' ? children.length === 0 : this.#nearest[vertex] === NONE) continue;
      let delta = side === 'inner' ? dual : this.#ceiling[vertex]! - potential[vertex]!;
      // Both ends of an edge between outer vertices move.
      if (side === 'outer') delta >>= 1n;
      if (!next || delta < next.delta) next = { vertex, delta };
    }
    return next;
  }

  /** Outer potentials rise and inner ones fall, so the trees' own edges stay without slack. */
  #movePotentials(delta: bigint): void {
    const { top, potential, vertices } = this.#graph;
    const back = -delta;
    for (const vertex of vertices) {
      const blossom = top[vertex]!;
      this.#ceiling[vertex]! -= delta;
      if (blossom.side !== null) {
        const change = blossom.side === 'outer' ? delta : back;
        potential[vertex]! += change;
        if (vertex === blossom.base) blossom.dual += change;
      }
      if (this.#nearest[vertex] !== NONE && this.#ceiling[vertex] === potential[vertex]) this.#isTight[vertex] = 1;
    }
  }

  #addInner(blossom: Blossom, via: Edge | null): void {
    blossom.side = 'inner';
    blossom.via = via;
  }

  /** `newcomers` are those of its vertices that were not outer already. */
  #addOuter(blossom: Blossom, via: Edge | null, newcomers = blossom.vertices): void {
    const { top } = this.#graph;
    blossom.side = 'outer';
    blossom.via = via;
    this.#loose = this.#loose.filter((vertex) => !this.#isTight[vertex] && top[vertex]!.side !== 'outer');
    for (const from of newcomers) {
      this.#outer.push(from);
      const row = this.#graph.row(from);
      // An edge between two outer vertices need be noted at only one end, and these are noted at `from`.
      for (const to of this.#loose) this.#note(from, to, row[to]);
    }
  }

  #note(outer: number, vertex: number, cost: bigint | null | undefined): void {
    if (typeof cost !== 'bigint') return;
    const ceiling = cost - this.#graph.potential[outer]!;
    if (this.#nearest[vertex] !== NONE && ceiling >= this.#ceiling[vertex]!) return;
    this.#nearest[vertex] = outer;
    this.#ceiling[vertex] = ceiling;
    if (ceiling === this.#graph.potential[vertex]) this.#isTight[vertex] = 1;
  }

  #grow(blossom: Blossom, via: Edge): void {
    const { top, mate } = this.#graph;
    const partner = mate[blossom.base]!;
    this.#addInner(blossom, via);
    this.#addOuter(top[partner]!, [blossom.base, partner]);
  }

  /** From the blossom around `vertex` up to its root, if it is in a tree. */
  #ancestry(vertex: number): Blossom[] {
    const { top } = this.#graph;
    const path = [top[vertex]!];
    for (let via = path[0]!.side && path[0]!.via; via; via = top[via[0]]!.via) path.push(top[via[0]]!);
    return path;
  }

  /** An edge between two outer blossoms of one tree closes an odd cycle, which becomes one outer blossom. */
  #shrink(edge: Edge): void {
    const { top } = this.#graph;
    const [down, up] = [this.#ancestry(edge[0]), this.#ancestry(edge[1])];
    let fork = down.at(-1)!;
    while (down.at(-1) === up.at(-1)) {
      fork = down.pop()!;
      up.pop();
    }
    down.reverse();
    const links = [...down.map(({ via }) => via!), edge, ...up.map(({ via }) => reversed(via!))];
    const blossom = cycleOf([fork, ...down, ...up], links);
    const newcomers = verticesOf(blossom.children.filter(({ side }) => side === 'inner'));
    for (const child of blossom.children) child.side = null;
    this.#graph.makeOutermost(blossom);
    this.#addOuter(blossom, fork.via, newcomers);

    // A vertex whose nearest is now inside hands its edges to their other ends, or each shrinking would go over them.
    const others = this.#outer.filter((vertex) => !this.#isTight[vertex] && top[vertex] !== blossom);
    for (const vertex of blossom.vertices) {
      const nearest = this.#nearest[vertex]!;
      if (nearest === NONE || top[nearest] !== blossom) continue;
      this.#nearest[vertex] = NONE;
      this.#isTight[vertex] = 0;
      const row = this.#graph.row(vertex);
      for (const other of others) this.#note(vertex, other, row[other]);
    }
  }

  /** An inner blossom whose dual has run out comes apart. The children on the way through it stay in the tree. */
  #expand(blossom: Blossom): void {
    const { top } = this.#graph;
    const entry = blossom.via![1];
    for (const child of blossom.children) this.#graph.makeOutermost(child);
    this.#addInner(top[entry]!, blossom.via);
    for (const [step, link] of pathToBase(blossom, entry).entries()) {
      if (step % 2 === 0) this.#addOuter(top[link[1]]!, link);
      else this.#addInner(top[link[1]]!, link);
    }
  }

  /** `bridge` joins two unmatched blossoms, or their trees. Matched and unmatched edges between them change places. */
  #augment(bridge: Edge): void {
    const { top, mate, vertices } = this.#graph;
    const inner = bridge.flatMap((end) => this.#ancestry(end)).filter(({ side }) => side === 'inner');
    for (const [from, to] of [bridge, ...inner.map(({ via }) => via!)]) {
      rebase(top[from]!, from, mate);
      rebase(top[to]!, to, mate);
      this.#graph.match(from, to);
    }
    for (const vertex of vertices) top[vertex]!.side = null;
  }
}
