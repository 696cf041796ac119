import type { Feature } from '../platform/feature.ts';
import { blocks } from './blocks/feature.ts';
import { bots } from './bots/feature.ts';
import { matches } from './matches/feature.ts';
import { messages } from './messages/feature.ts';
import { pairings } from './pairings/feature.ts';
import { players } from './players/feature.ts';
import { ratings } from './ratings/feature.ts';
import { realtime } from './realtime/feature.ts';
import { reminders } from './reminders/feature.ts';
import { reviews } from './reviews/feature.ts';
import { seeks } from './seeks/feature.ts';
import { sessions } from './sessions/feature.ts';
import { site } from './site/feature.ts';
import { tools } from './tools/feature.ts';
import { tournaments } from './tournaments/feature.ts';
import { webhooks } from './webhooks/feature.ts';

/** In the order in which the reference lists them, and in which they follow a milestone or a player's deletion. */
export const FEATURES: readonly Feature[] = [
  players,
  sessions,
  matches,
  seeks,
  messages,
  blocks,
  ratings,
  tournaments,
  reviews,
  webhooks,
  realtime,
  reminders,
  bots,
  tools,
  pairings,
  site,
];
