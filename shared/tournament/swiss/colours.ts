import { type Colour, opposite } from '../tournament.ts';
import { ABSOLUTE, type Player } from './players.ts';

/** The colour of the higher player of a pair. */
export function colourOfHigher(higher: Player, lower: Player): Colour {
  const [own, other] = [higher.preference, lower.preference];
  if (!own) return other ? opposite(other.colour) : higher.initialColour;
  if (own.colour !== other?.colour) return own.colour;

  const imbalance = own.strength === ABSOLUTE ? Math.abs(higher.balance) - Math.abs(lower.balance) : 0;
  const firmer = own.strength - other.strength || imbalance;
  if (firmer !== 0) return firmer > 0 ? own.colour : opposite(own.colour);

  const latestDifference = lower.colours.find((colour, ago) => higher.colours[ago] === opposite(colour));
  return latestDifference ?? own.colour;
}
