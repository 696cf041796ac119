import { NONE } from './blossom.ts';
import { type Cost, Graph } from './graph.ts';
import { Search } from './search.ts';

/**
 * A cheapest way to pair all of some items. Where several are as cheap, `prefer` and `takeFirstPartner` choose among
 * them, one item at a time. Each such choice repairs the matching at hand, which is far quicker than finding another.
 */
export class Matching<T> {
  readonly #items: readonly T[];
  readonly #vertices: Map<T, number>;
  readonly #graph: Graph;

  /** `cost` is given the earlier item first. It is not negative, and null for two that cannot be paired. */
  constructor(items: readonly T[], cost: (earlier: T, later: T) => Cost) {
    // Leaves room below each cost for a preference, which so decides only between equals.
    const scale = BigInt(2 * items.length);
    this.#items = items;
    this.#vertices = new Map(items.map((item, vertex) => [item, vertex]));
    this.#graph = new Graph(items.length, (lower, higher) => {
      const unscaled = cost(items[lower]!, items[higher]!);
      return unscaled && unscaled * scale;
    });
    this.#graph.matchGreedily();
    this.#complete();
  }

  /** False if the items cannot all be paired. Nothing else may then be asked. */
  get exists(): boolean {
    return this.#graph.vertices.every((vertex) => this.#graph.mate[vertex] !== NONE);
  }

  partnerOf(item: T): T {
    return this.#items[this.#graph.mate[this.#vertexOf(item)]!]!;
  }

  /** Gives `item` a partner that is wanted, if that costs no more, and says whether it did. Later choices keep to that. */
  prefer(item: T, isWanted: (partner: T) => boolean): boolean {
    const vertex = this.#vertexOf(item);
    const wanted = this.#items.map(isWanted);
    this.#graph.raise(vertex, (cost, to) => (wanted[to] ? cost : cost + 2n));
    this.#complete();
    const granted = isWanted(this.partnerOf(item));
    this.#graph.raise(vertex, (cost, to) => (wanted[to] === granted ? cost : null));
    this.#complete();
    return granted;
  }

  /** The earliest partner that `item` can have at no more cost. The two leave the matching. */
  takeFirstPartner(item: T): T {
    const vertex = this.#vertexOf(item);
    this.#graph.raise(vertex, (cost, to) => cost + BigInt(2 * to));
    this.#complete();
    const partner = this.partnerOf(item);
    this.#graph.remove(vertex);
    this.#graph.remove(this.#vertexOf(partner));
    this.#complete();
    return partner;
  }

  #vertexOf(item: T): number {
    const vertex = this.#vertices.get(item);
    if (vertex === undefined) throw new RangeError('The item is not in the matching');
    return vertex;
  }

  #complete(): void {
    const graph = this.#graph;
    for (const vertex of graph.vertices) {
      while (graph.mate[vertex] === NONE) if (!new Search(graph).augmentFrom(vertex)) return;
    }
  }
}
