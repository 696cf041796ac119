import { isPresent } from '../../functions/platform/auth/accounts.ts';
import { sessionWith } from '../../functions/platform/auth/sessions.ts';
import { isOver } from '../../shared/match/state.ts';
import { APPLICATION, operate, read } from './network.ts';

const LONGEST_SUSPENSION_MS = 4000;

/** What the server acknowledged, for the audit. */
function notesOf(world) {
  world.people ??= { names: new Map(), suspensions: 0, kept: new Map(), ended: [] };
  return world.people;
}

const wasAccepted = ({ attempts }) => attempts.some(({ status }) => status < 300);

/** The player and the application rename them at once. Either name may stay, but not the one that they signed up with. */
async function rename(world, player) {
  const { scheduler } = world;
  const names = [player, APPLICATION].map((caller, index) => [caller, `Renamed ${world.operations}.${index}`]);
  const renames = names.map(([caller, name]) =>
    scheduler.spawn(() => operate(world, caller, (client) => client.updatePlayer(player.id, { name }))),
  );
  const outcomes = await scheduler.join(Promise.all(renames));
  if (outcomes.some(wasAccepted)) notesOf(world).names.set(player.id, player.name);
}

/** It befalls somebody else, who is in the middle of their games. */
async function suspend(world, { id }) {
  const set = (suspended) => operate(world, APPLICATION, (client) => client.updatePlayer(id, { suspended }));
  if (wasAccepted(await set(true))) notesOf(world).suspensions++;
  await world.scheduler.sleep(world.chance.below(LONGEST_SUSPENSION_MS));
  await set(false);
}

/** A player has one further device at a time, which ends its own session or has it ended. */
async function changeDevice(world, player) {
  const { kept, ended } = notesOf(world);
  const old = kept.get(player.id);
  kept.delete(player.id);
  const ending =
    old && (await operate(world, world.chance.among([player, old]), (client) => client.endSession(old.id)));
  if (ending && wasAccepted(ending)) ended.push(old);
  const session = await read(world, player, (client) => client.createSession());
  if (session) kept.set(player.id, session);
}

function* audit(world, { players, matches }) {
  const { names, kept, ended } = notesOf(world);
  for (const player of players) {
    const { id, name, change, sessions } = player;
    if (change) yield { kind: 'pending', detail: `${id} has a change that is not followed` };
    if (!isPresent(player)) {
      if (sessions) yield { kind: 'pending', detail: `${id} is deleted, and has sessions` };
      continue;
    }
    if (names.get(id) === name) yield { kind: 'lost', detail: `${id} was renamed, and is still ${name}` };
    if (kept.has(id) && !sessionWith(player, kept.get(id).token))
      yield { kind: 'lost', detail: `${id} lost a session` };
    if (ended.some(({ token }) => sessionWith(player, token)))
      yield { kind: 'lost', detail: `${id} has an ended session` };
    for (const { match } of matches.filter((current) => !isOver(current))) {
      const stale = match.seats.find((seat) => seat.player === id && seat.name !== name);
      if (stale) yield { kind: 'pending', detail: `${match.id} calls ${name} ${stale.name}` };
    }
  }
}

/** Players are renamed and suspended while they play, and sign devices in and out. */
export const people = {
  habits: (world, player) => [
    [3, () => rename(world, player)],
    [1, () => suspend(world, world.chance.among(world.members))],
    [5, () => changeDevice(world, player)],
  ],
  audit,
  figures(world) {
    const { names, suspensions, ended } = notesOf(world);
    return { 'players renamed': names.size, suspensions, 'sessions ended': ended.length };
  },
};
