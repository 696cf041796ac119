import { isPresent } from '../../functions/platform/auth/accounts.ts';
import { isOpen } from '../../shared/match/match.ts';
import { INJECTED } from '../support/aws-faults.ts';
import { mislistings, misratings, silences, workPending } from '../support/invariants.ts';
import { ACTIVITIES } from './activities.ts';
import { changesIn } from './changes.ts';

/**
 * With no request for each, deleting a player resigns or aborts their games, suspending them aborts their seeks, and a
 * seek or asking for a rematch joins a game.
 */
function misapplied({ ledger }, { matches, players }) {
  const departed = players.filter((player) => !isPresent(player)).map(({ id }) => id);
  const joined = matches.flatMap(({ match }) => (match.rematchOf || match.seek ? [match.id] : []));
  const unmet = matches.flatMap(({ match }) => (match.seek && match.seats.some(isOpen) ? [match.id] : []));
  const causes = { resign: departed, abort: [...departed, ...unmet], join: joined };
  const causeOf = (change) => causes[change.split(' ').at(-1)] ?? [];
  const isAutomatic = (change) => causeOf(change).some((id) => change.includes(id));
  return ledger.reconcile(matches.flatMap(changesIn), isAutomatic);
}

function* secondRematches({ matches }) {
  const followed = matches.flatMap(({ match }) => match.rematchOf ?? []);
  for (const id of followed.filter((each, index) => followed.indexOf(each) < index)) {
    yield { kind: 'doubled', detail: `${id} has two rematches` };
  }
}

function* survivors({ deleted }, { players }) {
  for (const { id } of players.filter(isPresent)) {
    if (deleted.includes(id)) yield { kind: 'lost', detail: `${id} was deleted, and is still here` };
  }
}

/** An item that was damaged may be named as unreadable. No other may. */
function errorsOfItsOwn({ rig, damage }) {
  const isCaused = (error) =>
    error.includes(INJECTED) ||
    error.includes('stored in format 99') ||
    damage.hasHad(/item (\S+) is damaged/.exec(error)?.[1]);
  return rig.logs
    .filter(({ error }) => error && !isCaused(error))
    .map(({ error }) => ({ kind: 'error', detail: error }));
}

const isChange = ({ type }) => ['game.invited', 'game.updated', 'game.finished'].includes(type);

/** Every way in which the run broke the promise. */
export async function audit(world, contents) {
  const { rig, receiver, sightings, damage } = world;
  // Where to send a player's events is kept with the player, so one who cannot be read misses them.
  const readable = (players) => players.filter((id) => !damage.hasHad(`P#${id}`));
  const pushes = rig.pushes.map((push) => ({ ...push, listener: push.connection }));
  for (const event of [...pushes, ...receiver.deliveries].filter(isChange)) sightings.hear(event);
  return [
    ...misapplied(world, contents),
    ...secondRematches(contents),
    ...survivors(world, contents),
    ...sightings.compare(contents.matches),
    ...misratings(contents),
    ...workPending(contents, rig.now),
    ...silences(contents, readable(world.webhookOwners), receiver.deliveries),
    ...silences(contents, readable(world.socketOwners), pushes),
    ...(await mislistings(contents, rig.admin)),
    ...(await Promise.all(ACTIVITIES.map((each) => each.audit?.(world, contents) ?? []))).flatMap((found) => [
      ...found,
    ]),
    ...errorsOfItsOwn(world),
  ];
}
