/**
 * A word list as a graph in which words share both their beginnings and their endings. Letters are numbered from 0.
 *
 * A node is a cell with one bit for each letter that can come next, followed by one `Step` for each of those letters.
 * Cell 0 is the node that leads nowhere, and the last cell is the step to the root.
 */
export type Graph = Int32Array;

/** Where some letters lead: twice the index of a node, plus 1 if they spell a word. */
export type Step = number;

export const DEAD_END: Step = 0;

export const rootOf = (graph: Graph): Step => graph[graph.length - 1]!;

export const endsWord = (step: Step): boolean => (step & 1) === 1;

export const nextLetters = (graph: Graph, step: Step): number => graph[step >> 1]!;

export const lowestLetter = (letters: number): number => 31 - Math.clz32(letters & -letters);

const countBits = (bits: number): number => {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
};

/** For a letter that is known to be one of the next. */
export function stepBy(graph: Graph, step: Step, letter: number): Step {
  const node = step >> 1;
  return graph[node + 1 + countBits(graph[node]! & ~(-1 << letter))]!;
}

export function follow(graph: Graph, step: Step, letter: number): Step {
  return (graph[step >> 1]! >>> letter) & 1 ? stepBy(graph, step, letter) : DEAD_END;
}

/** A letter numbered -1 is in no word. */
export function followAll(graph: Graph, from: Step, letters: readonly number[]): Step {
  let step = from;
  for (let index = 0; index < letters.length && step !== DEAD_END; index++) {
    step = letters[index]! < 0 ? DEAD_END : follow(graph, step, letters[index]!);
  }
  return step;
}

/** Takes each word as a string whose character codes are its letters' numbers, in sorted order. */
export function buildGraph(words: readonly string[]): Graph {
  const cells = [0];
  const nodes = new Map([['0', 0]]);
  // The nodes along the latest word, which later words may still add to.
  const open = [{ cells: [0], isWord: false }];
  let latest = '';

  function close(): Step {
    const node = open.pop()!;
    const key = node.cells.join();
    let index = nodes.get(key);
    if (index === undefined) {
      index = cells.length;
      nodes.set(key, index);
      cells.push(...node.cells);
    }
    return index * 2 + Number(node.isWord);
  }

  function closeDownTo(depth: number): void {
    while (open.length > depth + 1) {
      const step = close();
      const parent = open[open.length - 1]!.cells;
      parent[0]! |= 1 << latest.charCodeAt(open.length - 1);
      parent.push(step);
    }
  }

  for (const word of words) {
    let shared = 0;
    while (shared < word.length && word[shared] === latest[shared]) shared++;
    closeDownTo(shared);
    while (open.length <= word.length) open.push({ cells: [0], isWord: false });
    open[word.length]!.isWord = true;
    latest = word;
  }
  closeDownTo(0);
  const root = close();
  cells.push(root);
  return Int32Array.from(cells);
}

/** Every word, in order, written with these letters. */
export function wordsIn(graph: Graph, letters: readonly string[]): string[] {
  const words: string[] = [];
  function extend(step: Step, word: string): void {
    if (endsWord(step)) words.push(word);
    for (let rest = nextLetters(graph, step); rest !== 0; rest &= rest - 1) {
      extend(follow(graph, step, lowestLetter(rest)), word + letters[lowestLetter(rest)]);
    }
  }
  extend(rootOf(graph), '');
  return words;
}

/** The same words with their letters numbered anew. A word with a letter numbered -1 is left out. */
export function renumbered(graph: Graph, numbers: readonly number[]): Graph {
  const cells = [0];
  const moved = new Int32Array(graph.length);
  const order = [...numbers.keys()].filter((letter) => numbers[letter]! >= 0);
  order.sort((one, other) => numbers[one]! - numbers[other]!);
  const move = (step: Step): Step => moved[step >> 1]! * 2 + (step & 1);
  // A node comes after every node that it leads to, so one pass is enough.
  for (let node = 1; node < graph.length - 1; node += 1 + countBits(graph[node]!)) {
    const kept = order.filter((letter) => move(follow(graph, node * 2, letter)) !== DEAD_END);
    if (kept.length === 0) continue;
    moved[node] = cells.length;
    cells.push(kept.reduce((letters, letter) => letters | (1 << numbers[letter]!), 0));
    for (const letter of kept) cells.push(move(follow(graph, node * 2, letter)));
  }
  cells.push(move(rootOf(graph)));
  return Int32Array.from(cells);
}
