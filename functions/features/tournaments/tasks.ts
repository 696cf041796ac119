// What must follow a change is written on the tournament with that change, and struck off once a job has done it.
import { APPLICATION } from '../../platform/auth/accounts.ts';
import { hasEnded, isIn, statusOf, type Task, type Tournament } from './tournament.ts';

/** Whether the next round follows by itself, now. */
export const isDueToPair = (tournament: Tournament): boolean =>
  tournament.advance === 'auto' &&
  tournament.stalled === null &&
  statusOf(tournament) === 'running' &&
  tournament.played === tournament.paired.length;

export const isPending = (tournament: Tournament): boolean => tournament.tasks.length > 0 || isDueToPair(tournament);

function* tasksAfter(before: Tournament, after: Tournament): Generator<Task> {
  if (before.revision === 0 && after.director !== APPLICATION) yield { type: 'admit', player: after.director };
  const wereIn = new Set(before.entrants.filter(isIn).map(({ player }) => player));
  for (const { player } of after.entrants.filter(isIn)) if (!wereIn.has(player)) yield { type: 'admit', player };
  if (after.paired.length > before.paired.length) yield { type: 'open', round: after.paired.length };
  if (before.stalled === null && after.stalled !== null) yield { type: 'report', id: after.revision };
  if (hasEnded(after) && !hasEnded(before)) yield { type: 'close' };
}

/** Any change may make a pairing possible, so each gives a stalled tournament one more try. */
export const withTasks = (before: Tournament, after: Tournament): Tournament => ({
  ...after,
  stalled: before.stalled === null ? after.stalled : null,
  tasks: [...after.tasks, ...tasksAfter(before, after)],
});
