// What other features may use of this one.
export type { Announcement, MatchFollower } from './followers.ts';
export type { GameEvent } from './replies.ts';
export { findMatch } from './routes/find.ts';
export { change } from './store/changes.ts';
export { createMatch } from './store/create.ts';
export {
  annotateMatch,
  type LoadedMatch,
  matchKey,
  postponeMatch,
  rereadMatch,
  type StoredMatch,
  writeMatch,
} from './store/matches.ts';
