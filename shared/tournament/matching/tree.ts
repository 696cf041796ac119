import { type Blossom, cycleOf, type Edge, NONE, pathToBase, rebase, reversed } from './blossom.ts';
import type { Graph } from './graph.ts';

/** The next thing that can happen to a tree, once its potentials have moved by `delta`. */
interface Step {
  readonly kind: 'reach' | 'shrink' | 'expand';
  readonly vertex: number;
  readonly delta: bigint;
}

/**
 * One search of Edmonds' blossom method: a tree of edges without slack, grown from an unmatched vertex. Its blossoms
 * are outer and inner by turns, and each inner one is matched to its only child.
 */
export class AlternatingTree {
  readonly #graph: Graph;
  /** For each vertex, the outer vertex in another blossom to which it has the least slack, and that slack. */
  readonly #nearest: Int32Array;
  readonly #slack: bigint[];
  readonly #outer: number[] = [];

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#nearest = new Int32Array(graph.mate.length).fill(NONE);
    this.#slack = new Array<bigint>(graph.mate.length).fill(0n);
  }

  /** Matches `root`, and keeps matched all that were. False if the graph has no perfect matching. */
  augmentFrom(root: number): boolean {
    const { top, mate, vertices } = this.#graph;
    this.#addOuter(top[root]!, null);
    for (let step = this.#nextStep(); step; step = this.#nextStep()) {
      if (step.delta > 0n) this.#movePotentials(step.delta);
      const blossom = top[step.vertex]!;
      const edge: Edge = [this.#nearest[step.vertex]!, step.vertex];
      if (step.kind === 'expand') this.#expand(blossom);
      else if (step.kind === 'shrink') this.#shrink(edge);
      else if (mate[blossom.base] !== NONE) this.#grow(blossom, edge);
      else {
        this.#flipPathToRoot(edge);
        for (const vertex of vertices) top[vertex]!.side = null;
        return true;
      }
    }
    return false;
  }

  #nextStep(): Step | undefined {
    const { top, mate, vertices } = this.#graph;
    let next: Step | undefined;
    for (const vertex of vertices) {
      const { side, base, children, dual } = top[vertex]!;
      if (side === 'inner') {
        if (children.length > 0 && (!next || dual < next.delta)) next = { kind: 'expand', vertex, delta: dual };
      } else if (this.#nearest[vertex] !== NONE) {
        // Both ends of an edge between outer vertices move.
        const delta = side === 'outer' ? this.#slack[vertex]! >> 1n : this.#slack[vertex]!;
        const endsSearch = side === null && mate[base] === NONE;
        if (!next || delta < next.delta || (endsSearch && delta === next.delta)) {
          next = { kind: side === 'outer' ? 'shrink' : 'reach', vertex, delta };
          if (endsSearch && delta === 0n) break;
        }
      }
    }
    return next;
  }

  /** Outer potentials rise and inner ones fall, so the tree's own edges stay without slack. */
  #movePotentials(delta: bigint): void {
    const { top, potential, vertices } = this.#graph;
    const [twice, back] = [2n * delta, -delta];
    for (const vertex of vertices) {
      const blossom = top[vertex]!;
      if (blossom.side !== 'inner') this.#slack[vertex]! -= blossom.side === 'outer' ? twice : delta;
      if (blossom.side === null) continue;
      const change = blossom.side === 'outer' ? delta : back;
      potential[vertex]! += change;
      if (vertex === blossom.base) blossom.dual += change;
    }
  }

  #addInner(blossom: Blossom, via: Edge | null): void {
    blossom.side = 'inner';
    blossom.via = via;
  }

  /** `newcomers` are those of its vertices that were not outer already. */
  #addOuter(blossom: Blossom, via: Edge | null, newcomers = blossom.vertices): void {
    const { top, vertices } = this.#graph;
    blossom.side = 'outer';
    blossom.via = via;
    for (const from of newcomers) {
      this.#outer.push(from);
      const row = this.#graph.row(from);
      // An edge between two outer vertices is already noted at the one that became outer later.
      for (const to of vertices) if (top[to]!.side !== 'outer') this.#note(from, to, row[to]);
    }
  }

  #note(outer: number, vertex: number, cost: bigint | null | undefined): void {
    if (typeof cost !== 'bigint') return;
    const { potential } = this.#graph;
    const slack = cost - potential[outer]! - potential[vertex]!;
    if (this.#nearest[vertex] !== NONE && slack >= this.#slack[vertex]!) return;
    this.#nearest[vertex] = outer;
    this.#slack[vertex] = slack;
  }

  #grow(blossom: Blossom, via: Edge): void {
    const { top, mate } = this.#graph;
    const partner = mate[blossom.base]!;
    this.#addInner(blossom, via);
    this.#addOuter(top[partner]!, [blossom.base, partner]);
  }

  /** From the blossom around `vertex` up to the root. */
  #ancestry(vertex: number): Blossom[] {
    const { top } = this.#graph;
    const path = [top[vertex]!];
    for (let via = path[0]!.via; via; via = top[via[0]]!.via) path.push(top[via[0]]!);
    return path;
  }

  /** An edge between two outer blossoms closes an odd cycle, which becomes one outer blossom. */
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
    const newcomers = blossom.children.flatMap(({ side, vertices }) => (side === 'inner' ? vertices : []));
    for (const child of blossom.children) child.side = null;
    this.#graph.makeOutermost(blossom);
    this.#addOuter(blossom, fork.via, newcomers);

    const others = this.#outer.filter((vertex) => top[vertex] !== blossom);
    for (const vertex of blossom.vertices) {
      const nearest = this.#nearest[vertex]!;
      if (nearest === NONE || top[nearest] !== blossom) continue;
      this.#nearest[vertex] = NONE;
      const row = this.#graph.row(vertex);
      for (const other of others) this.#note(other, vertex, row[other]);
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

  /** `last` leads from the tree to an unmatched blossom. Matched and unmatched edges on the way there change places. */
  #flipPathToRoot(last: Edge): void {
    const { top, mate } = this.#graph;
    const inner = this.#ancestry(last[0]).filter(({ side }) => side === 'inner');
    for (const [from, to] of [last, ...inner.map(({ via }) => via!)]) {
      rebase(top[from]!, from, mate);
      rebase(top[to]!, to, mate);
      this.#graph.match(from, to);
    }
  }
}
