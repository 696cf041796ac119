import { APPLICATION, askForTicket, connect, operate } from './network.ts';
import { doSomething } from './player-actions.ts';

const MOST_TRIES = 20;
const LONGEST_THOUGHT_MS = 1500;
/** A player's chance of being deleted, after each thing that they do. */
const LEAVING_PERCENT = 0.7;

/** Asks afresh until an answer gets through. */
async function insist(world, caller, use) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { answer } = await operate(world, caller, use);
    if (answer) return answer;
  }
  throw new Error(`No answer in ${MOST_TRIES} tries to ${use}`);
}

export async function addWebhook(world, listener) {
  await insist(world, listener, (client) => client.createWebhook(world.receiver.addressOf(listener.id)));
  world.webhookOwners.push(listener.id);
}

/** The connection is named after its player. */
async function openSocket(world, player) {
  const ticket = await insist(world, player, askForTicket());
  if (await connect(world, player.id, ticket)) world.socketOwners.push(player.id);
}

async function enrol(world) {
  const player = await insist(world, {}, (client) => client.signUp(`Player ${world.operations}`));
  if (world.chance.percent(25)) await addWebhook(world, player);
  if (world.chance.percent(40)) await openSocket(world, player);
  world.members.push(player);
  return player;
}

/** The player is in the middle of something, and others may be inviting them. */
async function expel(world, player) {
  const { scheduler } = world;
  const lastAct = scheduler.spawn(() => doSomething(world, player));
  const caller = world.chance.among([player, APPLICATION]);
  const { attempts } = await operate(world, caller, (client) => client.deletePlayer(player.id));
  await scheduler.join(lastAct);
  if (attempts.some(({ status }) => status === 204)) world.deleted.push(player.id);
  world.members.splice(world.members.indexOf(player), 1);
}

/** One place in the club, held by a player and then by whoever replaces them, until the operations are used up. */
export async function keepPlaying(world, operations) {
  const { chance, scheduler } = world;
  let player = null;
  while (world.operations < operations) {
    player ??= await enrol(world);
    await scheduler.sleep(chance.below(LONGEST_THOUGHT_MS));
    if (chance.percent(LEAVING_PERCENT)) player = await expel(world, player);
    else await doSomething(world, player);
  }
}
