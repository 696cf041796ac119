// What other features may use of this one.
export { type Announcement, checkMeeting, type MatchFollower } from './followers.ts';
export { presentGame, viewerFor } from './present.ts';
export { recordOf } from './record.ts';
export type { GameEvent, GameReply } from './replies.ts';
export { gameOptions, metadata, timeControl } from './requests/create.ts';
export { findMatch, loaderOfKind } from './routes/find.ts';
export { joinerOf } from './routes/join.ts';
export { checkQuota } from './routes/quotas.ts';
export { change, openMatch, upToDate } from './store/changes.ts';
export { createMatch } from './store/create.ts';
export {
  annotateMatch,
  type LoadedMatch,
  matchFrom,
  matchKey,
  postponeMatch,
  readMatch,
  rereadMatch,
  type StoredMatch,
  writeMatch,
} from './store/matches.ts';
export { readPlayers } from './store/players.ts';
export { announce, announceInMatch } from './work/announce.ts';
export { changeAndPush } from './work/live.ts';

/** For a feature's reference, which alone needs these schemas. */
export const loadReplies = (): Promise<typeof import('./replies.ts')> => import('./replies.ts');
