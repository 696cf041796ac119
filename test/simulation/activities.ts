import { directing } from './directing.ts';
import { messaging } from './messages.ts';
import { people } from './people.ts';
import { reviews } from './reviews.ts';
import { seeking } from './seeks.ts';
import { tournaments } from './tournaments.ts';

/**
 * What the club does beside playing its games. Each has `habits(world, player)`, a list of `[weight, action]`, and may
 * have `audit(world, contents)` for its violations and `figures(world, contents)` for counts that must not be 0.
 */
export const ACTIVITIES = [directing, people, seeking, messaging, tournaments, reviews];
