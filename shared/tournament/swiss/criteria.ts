import { type Colour, opposite } from '../tournament.ts';
import { colourOfHigher } from './colours.ts';
import { type Float, type Player, STRONG } from './players.ts';

/** A score group, with the higher players who are still unpaired. Each list is in order. */
export interface Bracket {
  readonly movers: readonly Player[];
  readonly residents: readonly Player[];
  readonly nextGroup: readonly Player[];
}

/** The criteria by which a bracket's candidates are compared, as costs that add up over a pairing of everyone. */
export interface Costs {
  /** Of two who are paired in the bracket. */
  pair(higher: Player, lower: Player): bigint;
  /** Of one who is not. */
  leftover(player: Player): bigint;
  /** Of one of the bracket or of the next group who is not paired in the next bracket either. */
  nextLeftover(player: Player): bigint;
  /** Of a sole leftover, who takes the bye. */
  bye(player: Player): bigint;
}

/** Hands out the digits of a cost, from the least significant up. Each is too wide to carry into the next. */
function digits() {
  let next = 1n;
  const count = (most: number): bigint => {
    const unit = next;
    next *= BigInt(most + 1);
    return unit;
  };
  /** Compares lists of these players' scores, by a digit for each score. */
  const scores = (players: readonly Player[]): ((player: Player) => bigint) => {
    const ascending = new Set(players.map(({ score }) => score).reverse());
    const units = new Map([...ascending].map((score) => [score, count(players.length)]));
    return ({ score }) => units.get(score) ?? 0n;
  };
  return { count, scores };
}

/** The cost of floating as in the last round, and as in the one before. */
const repeated = ({ floats }: Player, float: Float, last: bigint, earlier: bigint): bigint =>
  (floats[0] === float ? last : 0n) + (floats[1] === float ? earlier : 0n);

export function costsOf({ movers, residents, nextGroup }: Bracket): Costs {
  const players = [...movers, ...residents];
  const withNext = [...players, ...nextGroup];
  const { count, scores } = digits();

  // From the weakest criterion to the strongest.
  const moverFloats = () => ({ up: scores(movers), down: scores(movers) });
  const residentFloats = () => ({ up: count(movers.length), down: count(residents.length) });
  const [earlierOfMover, lastOfMover] = [moverFloats(), moverFloats()];
  const [earlierOfResident, lastOfResident] = [residentFloats(), residentFloats()];
  const strongDenied = count(players.length);
  const denied = count(players.length);
  const thirdRunning = count(players.length);
  const unbalanced = count(players.length);
  const unplayedOfBye = count(Math.max(...players.map(({ unplayed }) => unplayed)));
  const nextLeftoverScore = scores(withNext);
  const nextLeftover = count(withNext.length);
  const leftoverScore = scores(players);
  const leftover = count(players.length);

  const isMover = ({ score }: Player) => score !== residents[0]?.score;

  function colourCost({ preference, balance, colours }: Player, colour: Colour, withLeader: boolean): bigint {
    let cost = withLeader && colours[0] === colour && colours[1] === colour ? thirdRunning : 0n;
    if (!preference || preference.colour === colour) return cost;
    cost += preference.strength === STRONG ? denied + strongDenied : denied;
    return withLeader && Math.abs(balance + (colour === 'white' ? 1 : -1)) > 2 ? cost + unbalanced : cost;
  }

  const upfloatCost = (resident: Player, mover: Player): bigint =>
    repeated(
      resident,
      'up',
      lastOfResident.up + lastOfMover.up(mover),
      earlierOfResident.up + earlierOfMover.up(mover),
    );

  const downfloatCost = (player: Player): bigint =>
    isMover(player)
      ? repeated(player, 'down', lastOfMover.down(player), earlierOfMover.down(player))
      : repeated(player, 'down', lastOfResident.down, earlierOfResident.down);

  return {
    pair(higher, lower) {
      const colour = colourOfHigher(higher, lower);
      const withLeader = higher.isLeader || lower.isLeader;
      const cost = colourCost(higher, colour, withLeader) + colourCost(lower, opposite(colour), withLeader);
      return isMover(higher) ? cost + upfloatCost(lower, higher) : cost;
    },
    leftover: (player) => leftover + leftoverScore(player) + downfloatCost(player),
    nextLeftover: (player) => nextLeftover + nextLeftoverScore(player),
    bye: ({ unplayed }) => unplayedOfBye * BigInt(unplayed),
  };
}
