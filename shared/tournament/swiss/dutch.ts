import { Matching } from '../matching/matching.ts';
import { type Pairing, splitBy, type Tournament } from '../tournament.ts';
import { type Opponent, type Pair, pairBracket } from './bracket.ts';
import { colourOfHigher } from './colours.ts';
import { mayMeet, type Player, playersOf } from './players.ts';

const byBoard = ([a, aLower]: Pair, [b, bLower]: Pair): number =>
  b.score - a.score || bLower.score - aLower.score || a.number - b.number;

const whiteFirst = ([higher, lower]: Pair): [number, number] =>
  colourOfHigher(higher, lower) === 'white' ? [higher.number, lower.number] : [lower.number, higher.number];

/** A legal pairing of everyone, with the bye on the lowest score that can have it. */
const anyPairing = (field: Opponent[]): Matching<Opponent> =>
  new Matching(field, (higher, lower) => {
    if (higher && lower) return mayMeet(higher, lower) ? 0n : null;
    return higher?.mayHaveBye ? BigInt(2 * higher.score) : null;
  });

/** A round by FIDE's Dutch system, or null if no pairing is legal. */
export function pairSwiss(tournament: Tournament, round: number): Pairing | null {
  const players = playersOf(tournament, round);
  const hasBye = players.length % 2 === 1;
  let field: Opponent[] = hasBye ? [...players, null] : players;
  const legal = anyPairing(field);
  if (!legal.exists) return null;
  const byeScore = hasBye ? legal.partnerOf(null)?.score : undefined;

  const groups = splitBy(players, ({ score }) => score);
  const pairs: Pair[] = [];
  let movers: Player[] = [];
  for (const [i, residents] of groups.entries()) {
    const made = pairBracket({ movers, residents, nextGroup: groups[i + 1] ?? [] }, field, byeScore);
    const paired = new Set<Opponent>(made.flat());
    pairs.push(...made);
    movers = [...movers, ...residents].filter((player) => !paired.has(player));
    field = field.filter((player) => !paired.has(player));
  }
  return { pairs: pairs.sort(byBoard).map(whiteFirst), bye: movers[0]?.number ?? null };
}
