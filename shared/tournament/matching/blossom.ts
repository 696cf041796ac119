export type Edge = readonly [from: number, to: number];

export const NONE = -1;

/** One vertex, or an odd cycle of blossoms that is treated as one. All its vertices but the base are matched within it. */
export interface Blossom {
  readonly vertices: readonly number[];
  base: number;
  /** The cycle, from the child that holds the base. Empty for one vertex. */
  children: Blossom[];
  /** `links[i]` leads from `children[i]` to the next. Those with an odd index are matched. */
  links: Edge[];
  /** What this blossom adds to the potential of each of its vertices. Never negative in a cycle. */
  dual: bigint;
  /** Its place in an alternating tree, while one is being grown. */
  side: 'outer' | 'inner' | null;
  /** The edge from its parent in that tree. */
  via: Edge | null;
}

export const reversed = ([from, to]: Edge): Edge => [to, from];

export const singleton = (vertex: number): Blossom => ({
  vertices: [vertex],
  base: vertex,
  children: [],
  links: [],
  dual: 0n,
  side: null,
  via: null,
});

/** `flatMap` would copy them one by one, many times more slowly. */
export const verticesOf = (blossoms: readonly Blossom[]): number[] =>
  ([] as number[]).concat(...blossoms.map(({ vertices }) => vertices));

export const cycleOf = (children: Blossom[], links: Edge[]): Blossom => ({
  ...singleton(children[0]!.base),
  vertices: verticesOf(children),
  children,
  links,
});

const childIndex = ({ children }: Blossom, vertex: number): number =>
  children.findIndex(({ vertices }) => vertices.includes(vertex));

/** The links from the child that holds `vertex` to the base's, the way round that starts with a matched one. */
export function pathToBase(blossom: Blossom, vertex: number): Edge[] {
  const index = childIndex(blossom, vertex);
  return index % 2 === 1 ? blossom.links.slice(index) : blossom.links.slice(0, index).map(reversed).reverse();
}

/** Rematches the inside of a blossom so that `vertex` is the one left free for an edge from outside. */
export function rebase(blossom: Blossom, vertex: number, mate: Int32Array): void {
  if (blossom.base === vertex) return;
  const { children, links } = blossom;
  const rebaseChild = (end: number) => rebase(children[childIndex(blossom, end)]!, end, mate);
  rebaseChild(vertex);
  for (const [step, [from, to]] of pathToBase(blossom, vertex).entries()) {
    if (step % 2 === 0) continue;
    rebaseChild(from);
    rebaseChild(to);
    mate[from] = to;
    mate[to] = from;
  }
  const index = childIndex(blossom, vertex);
  blossom.children = [...children.slice(index), ...children.slice(0, index)];
  blossom.links = [...links.slice(index), ...links.slice(0, index)];
  blossom.base = vertex;
}
