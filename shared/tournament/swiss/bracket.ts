import type { Cost } from '../matching/graph.ts';
import { Matching } from '../matching/matching.ts';
import { type Bracket, costsOf } from './criteria.ts';
import { mayMeet, type Player } from './players.ts';

/** The higher player first. */
export type Pair = readonly [Player, Player];

/** A player, or null for the bye. That comes last, and only among an odd number. */
export type Opponent = Player | null;

type EdgeCost = (higher: Opponent, lower: Opponent) => Cost;

/** What each pair of the unpaired costs the bracket. Those below it are paired only to show that they can be. */
function edgeCosts(bracket: Bracket, byeScore: number | undefined, hasSoleLeftover: boolean): EdgeCost {
  const { movers, residents, nextGroup } = bracket;
  const costs = costsOf(bracket);
  const score = residents[0]?.score ?? 0;
  const nextScore = nextGroup[0]?.score ?? score;
  const toNext = new Map([...movers, ...residents].map((player) => [player, costs.leftover(player)]));
  const toBelow = new Map(
    [...toNext.keys(), ...nextGroup].map((player) => [player, (toNext.get(player) ?? 0n) + costs.nextLeftover(player)]),
  );
  return (higher, lower) => {
    if (!higher) return null;
    if (!lower) {
      if (!higher.mayHaveBye || higher.score !== byeScore) return null;
      return (toBelow.get(higher) ?? 0n) + (hasSoleLeftover ? costs.bye(higher) : 0n);
    }
    if (lower.score > score || !mayMeet(higher, lower)) return null;
    if (lower.score === score) return costs.pair(higher, lower);
    return (lower.score === nextScore ? toNext : toBelow).get(higher) ?? 0n;
  };
}

/** Adds the order in which exchanges are tried, as the weakest criteria. A pair's higher player is in the top half. */
function withExchanges(cost: EdgeCost, residents: readonly Player[], half: number): EdgeCost {
  const size = BigInt(residents.length);
  const step = 1n << size;
  const exchange = step * size * (size + 1n);
  const scale = exchange * (size + 1n) * 2n;
  // Fewer players, then a smaller sum of distances from the line between the halves, then the nearest to it.
  const ofMoving = new Map<Opponent, bigint>(
    residents.map((player, i) => {
      const nearness = i < half ? residents.length - half + i : residents.length - 1 - i;
      return [player, exchange + step * BigInt(Math.abs(i + 1 - half)) - (1n << BigInt(nearness))];
    }),
  );
  const top = new Set<Opponent>(residents.slice(0, half));
  const moved = (player: Opponent, isInTop: boolean) =>
    isInTop === top.has(player) ? 0n : (ofMoving.get(player) ?? 0n);
  return (higher, lower) => {
    const criteria = cost(higher, lower);
    return criteria === null ? null : criteria * scale + moved(higher, ofMoving.has(lower)) + moved(lower, false);
  };
}

/** Of the best ways to make `count` pairs of residents, the first in the order of exchanges and transpositions. */
function pairResidents(residents: readonly Player[], count: number, field: Opponent[], cost: EdgeCost): Pair[] {
  if (count === 0) return [];
  const isResident = (player: Opponent): player is Player => player?.score === residents[0]?.score;
  const exchanged = new Matching(field, withExchanges(cost, residents, count));
  const topHalf = residents.filter((player) => {
    const partner = exchanged.partnerOf(player);
    return isResident(partner) && player.number < partner.number;
  });

  // With edges only between the halves, the bracket has no odd cycles, whose blossoms each choice would have to rebuild.
  const top = new Set<Opponent>(topHalf);
  const isAcross = (higher: Opponent, lower: Opponent) => !top.has(lower) && top.has(higher) === isResident(lower);
  const transposed = new Matching(field, (higher, lower) => (isAcross(higher, lower) ? cost(higher, lower) : null));
  return topHalf.map((player) => takePair(transposed, player));
}

function takePair(matching: Matching<Opponent>, higher: Player): Pair {
  const lower = matching.takeFirstPartner(higher);
  if (!lower) throw new RangeError('A player who is paired in a bracket cannot have the bye');
  return [higher, lower];
}

/** The pairs of the bracket's best candidate. `field` is everyone still unpaired, who can all be paired. */
export function pairBracket(bracket: Bracket, field: Opponent[], byeScore: number | undefined): Pair[] {
  const { movers, residents } = bracket;
  const isResident = (player: Opponent) => player?.score === residents[0]?.score;
  let cost = edgeCosts(bracket, byeScore, false);
  let matching = new Matching(field, cost);

  const pairedResidents = residents.filter((player) => isResident(matching.partnerOf(player))).length;
  const pairedMovers = movers.filter((player) => isResident(matching.partnerOf(player))).length;
  const leftovers = movers.length + residents.length - pairedResidents - 2 * pairedMovers;
  if (leftovers === 1 && [...movers, ...residents].some((player) => !matching.partnerOf(player))) {
    cost = edgeCosts(bracket, byeScore, true);
    matching = new Matching(field, cost);
  }

  const pairs = movers.filter((mover) => matching.prefer(mover, isResident)).map((mover) => takePair(matching, mover));
  const taken = new Set<Opponent>(pairs.flat());
  const isFree = (player: Opponent) => !taken.has(player);
  return [...pairs, ...pairResidents(residents.filter(isFree), pairedResidents / 2, field.filter(isFree), cost)];
}
