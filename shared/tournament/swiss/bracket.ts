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

/**
 * Adds, as the weakest criteria, how many residents change halves and then how far they lie from the line between the
 * halves. The higher of a pair is the one in the top half.
 */
function withExchanges(cost: EdgeCost, residents: readonly Player[], topHalf: number): EdgeCost {
  const places = new Map<Opponent, number>(residents.map((player, i) => [player, i + 1]));
  const exchange = residents.length ** 2;
  const scale = BigInt(exchange * (residents.length + 1));
  const moved = (place: number | undefined, isInTop: boolean) =>
    place === undefined || isInTop === place <= topHalf ? 0 : exchange + Math.abs(place - topHalf);
  return (higher, lower) => {
    const criteria = cost(higher, lower);
    if (criteria === null) return null;
    const [upper, under] = [places.get(higher), places.get(lower)];
    return criteria * scale + BigInt(moved(upper, under !== undefined) + moved(under, false));
  };
}

/** Of the best ways to make `count` pairs of residents, the first in the order of exchanges and transpositions. */
function pairResidents(residents: readonly Player[], count: number, field: Opponent[], cost: EdgeCost): Pair[] {
  if (count === 0) return [];
  const matching = new Matching(field, withExchanges(cost, residents, count));
  const isBelow = (player: Player) => (other: Opponent) =>
    other?.score === player.score && other.number > player.number;
  const isInTop = (player: Player) => isBelow(player)(matching.partnerOf(player));
  const [top, bottom] = [residents.slice(0, count), residents.slice(count)];
  if (!top.every(isInTop)) {
    for (const player of top.toReversed()) matching.prefer(player, (other) => !isBelow(player)(other));
    for (const player of bottom) matching.prefer(player, isBelow(player));
  }
  return residents.filter(isInTop).map((player) => takePair(matching, player));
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
