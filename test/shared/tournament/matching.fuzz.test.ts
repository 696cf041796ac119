import { expect, test } from 'vitest';
import { seededRandom } from '../../../shared/random.ts';
import { Matching } from '../../../shared/tournament/matching/matching.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 600);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Beyond what a double can tell apart. */
const HUGE = 1n << 200n;

/** Each perfect matching, as its cost and every vertex's partner. */
function allMatchings([first, ...rest], cost) {
  if (first === undefined) return [{ total: 0n, partners: {} }];
  return rest
    .filter((partner) => cost(first, partner) !== null)
    .flatMap((partner) =>
      allMatchings(
        rest.filter((vertex) => vertex !== partner),
        cost,
      ).map(({ total, partners }) => ({
        total: total + cost(first, partner),
        partners: { ...partners, [first]: partner, [partner]: first },
      })),
    );
}

test('a matching is a cheapest one, and stays so as choices narrow it', () => {
  const random = seededRandom(SEED);
  for (let run = 0; run < RUNS; run++) {
    const vertices = Array.from({ length: 2 + 2 * random(6) }, (_, vertex) => vertex);
    const [density, spread] = [25 + random(45), 2 + random(2) * random(30)];
    const costs = vertices.map(() =>
      vertices.map(() => (random(100) < density ? HUGE * BigInt(random(2)) + BigInt(random(spread)) : null)),
    );
    const cost = (a, b) => costs[a][b];
    const all = allMatchings(vertices, cost);
    const matching = new Matching(vertices, cost);
    expect(matching.exists).toBe(all.length > 0);
    if (!matching.exists) continue;

    const cheapest = all.reduce((best, next) => (next.total < best.total ? next : best)).total;
    let open = all.filter(({ total }) => total === cheapest).map(({ partners }) => partners);
    for (let left = vertices; left.length > 0; ) {
      expect(open.some((partners) => left.every((each) => partners[each] === matching.partnerOf(each)))).toBe(true);
      const vertex = left[random(left.length)];
      if (random(2) === 0) {
        const wanted = vertices.map(() => random(2) === 0);
        const granted = open.some((partners) => wanted[partners[vertex]]);
        expect(matching.prefer(vertex, (partner) => wanted[partner])).toBe(granted);
        open = open.filter((partners) => wanted[partners[vertex]] === granted);
      } else {
        const first = Math.min(...open.map((partners) => partners[vertex]));
        expect(matching.takeFirstPartner(vertex)).toBe(first);
        open = open.filter((partners) => partners[vertex] === first);
        left = left.filter((each) => each !== vertex && each !== first);
      }
    }
  }
});
