import { type Blossom, NONE, singleton } from './blossom.ts';

/** Null where there is no edge. */
export type Cost = bigint | null;

const least = (costs: readonly Cost[]): bigint =>
  costs.reduce((a, b) => (a === null || (b !== null && b < a) ? b : a)) ?? 0n;

/**
 * A graph with a partial matching, and the potentials that prove it cheapest. An edge between two outermost blossoms
 * has the slack `cost - potential[from] - potential[to]`. No slack is negative, and a matched edge has none.
 */
export class Graph {
  /** Those that have not been removed. */
  vertices: number[];
  readonly mate: Int32Array;
  readonly potential: bigint[];
  /** The outermost blossom around each vertex. */
  readonly top: Blossom[];
  readonly #cost: (lower: number, higher: number) => Cost;
  readonly #rows: (Cost[] | undefined)[];

  /** Costs are even, so that half a slack is whole, and not negative. */
  constructor(size: number, cost: (lower: number, higher: number) => Cost) {
    this.vertices = Array.from({ length: size }, (_, vertex) => vertex);
    this.mate = new Int32Array(size).fill(NONE);
    this.potential = this.vertices.map(() => 0n);
    this.top = this.vertices.map(singleton);
    this.#cost = cost;
    this.#rows = this.vertices.map(() => undefined);
  }

  /** A start that usually leaves few vertices to search from. Most find a free edge, and need no row of costs. */
  matchGreedily(): void {
    const { mate, potential } = this;
    for (const from of this.vertices) {
      for (let to = from + 1; mate[from] === NONE && to < mate.length; to++) {
        if (mate[to] === NONE && this.#cost(from, to) === 0n) this.match(from, to);
      }
    }
    const left = this.vertices.filter((vertex) => mate[vertex] === NONE);
    for (const from of left) potential[from] = least(this.row(from)) / 2n;
    for (const from of left) {
      if (mate[from] !== NONE) continue;
      const room = this.row(from).map((cost, to) => (cost === null ? null : cost - potential[to]!));
      potential[from] = least(room);
      const to = left.find((other) => mate[other] === NONE && room[other] === potential[from]);
      if (to !== undefined) this.match(from, to);
    }
  }

  /** The costs of a vertex's edges. They are worked out on demand, since most vertices are never searched from. */
  row(from: number): Cost[] {
    const known = this.#rows[from];
    if (known) return known;
    const row = new Array<Cost>(this.mate.length).fill(null);
    for (const to of this.vertices) {
      const other = this.#rows[to];
      if (other) row[to] = other[from]!;
      else if (to !== from) row[to] = from < to ? this.#cost(from, to) : this.#cost(to, from);
    }
    this.#rows[from] = row;
    return row;
  }

  match(from: number, to: number): void {
    this.mate[from] = to;
    this.mate[to] = from;
  }

  makeOutermost(blossom: Blossom): void {
    for (const vertex of blossom.vertices) this.top[vertex] = blossom;
  }

  /** Makes a vertex's edges dearer, or takes them away. That leaves no slack negative, so the potentials stand. */
  raise(from: number, raised: (cost: bigint, to: number) => Cost): void {
    this.#dissolveAround(from);
    const row = this.row(from);
    for (const to of this.vertices) {
      const cost = row[to] ?? null;
      if (cost === null) continue;
      row[to] = raised(cost, to);
      const other = this.#rows[to];
      if (other) other[from] = row[to];
      if (to === this.mate[from] && row[to] !== cost) this.#unmatch(from);
    }
  }

  remove(vertex: number): void {
    this.#dissolveAround(vertex);
    this.#unmatch(vertex);
    this.vertices = this.vertices.filter((other) => other !== vertex);
    this.#rows[vertex] = undefined;
  }

  #unmatch(vertex: number): void {
    const other = this.mate[vertex]!;
    if (other !== NONE) this.mate[other] = this.mate[vertex] = NONE;
  }

  /** Giving up a blossom's dual slackens the edge at its base, which then cannot stay matched. */
  #dissolveAround(vertex: number): void {
    for (let blossom = this.top[vertex]!; blossom.children.length > 0; blossom = this.top[vertex]!) {
      if (blossom.dual > 0n) {
        for (const member of blossom.vertices) this.potential[member]! -= blossom.dual;
        this.#unmatch(blossom.base);
      }
      for (const child of blossom.children) this.makeOutermost(child);
    }
  }
}
