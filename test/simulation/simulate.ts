import sealedBids from '../../examples/sealed-bids.ts';
import { hashOf } from '../../functions/platform/secrets.ts';
import { hastyAws } from '../support/aws-faults.ts';
import { readTable } from '../support/invariants.ts';
import { startReceiver } from '../support/listeners.ts';
import { MINUTE, startRig } from '../support/rig.ts';
import { ACTIVITIES } from './activities.ts';
import { audit } from './audit.ts';
import { chanceFrom, seedCrypto } from './chance.ts';
import { damageBy } from './damage.ts';
import { eventSources } from './event-sources.ts';
import { faultsBy, skewedTime, unreliably } from './faults.ts';
import { FAULTY_GAME } from './faulty-game.ts';
import { laggingIndexes } from './lagging-indexes.ts';
import { Ledger } from './ledger.ts';
import { addWebhook, keepPlaying } from './members.ts';
import { APPLICATION } from './network.ts';
import { anyGame } from './proposals.ts';
import { importEverything, scheduleDeliveries } from './real-waits.ts';
import { Scheduler } from './scheduler.ts';
import { Sightings } from './sightings.ts';

/** Once the players and the faults stop, the system has this long to finish. An unreadable item is tried hourly. */
const CALM_MS = 90 * MINUTE;

async function createWorld(seed, propose) {
  const chance = chanceFrom(seed);
  const faults = faultsBy(chance);
  const rig = await startRig({
    seed: chance.below(2 ** 31),
    settings: { ALLOW_PRIVATE_WEBHOOKS: 'true' },
    games: [FAULTY_GAME, sealedBids],
    now: () => skewedTime(world),
    aws: hastyAws(() => scheduler.expectReturn()),
  });
  const scheduler = new Scheduler(rig);
  const receiver = await startReceiver(() => {
    if (faults.strikes('webhook: hung up')) return undefined;
    return faults.strikes('webhook: answered 500') ? 500 : 204;
  });
  const records = {
    operations: 0,
    figures: { 'batches of several messages': 0 },
    ledger: new Ledger(),
    sightings: new Sightings(),
  };
  const people = { members: [], deleted: [], webhookOwners: [], socketOwners: [] };
  const world = { rig, scheduler, chance, faults, receiver, propose, ...records, ...people };
  await importEverything(rig);
  return Object.assign(world, { damage: damageBy(world), lagging: await laggingIndexes(world) });
}

async function run(world, { operations, players, bug }) {
  const { rig, scheduler, faults, damage, lagging } = world;
  const { collect, sweepWhile } = eventSources(world);
  const store = (call, aws) => lagging(call, (sent) => bug(sent, (last) => damage.inReads(last, aws))).finally(collect);
  rig.intercept = (call, aws) => unreliably(world, call, (sent) => store(sent, aws));

  let closingTime = Number.POSITIVE_INFINITY;
  scheduler.spawn(() => sweepWhile(() => rig.now < closingTime));
  scheduler.spawn(() => damage.strikeWhile(() => !faults.isCalm));
  scheduler.spawn(async () => {
    await addWebhook(world, APPLICATION);
    const places = Array.from({ length: players }, () => scheduler.spawn(() => keepPlaying(world, operations)));
    await scheduler.join(Promise.all(places));
    faults.isCalm = true;
    closingTime = rig.now + CALM_MS;
  });
  await scheduler.run();
  rig.intercept = (call, aws) => aws(call);
}

function figuresOf({ operations, figures, ledger, rig, receiver }, { matches, players }) {
  const count = (test) => matches.filter(test).length;
  const entries = matches.flatMap(({ match }) => match.log.map((entry) => ({ ...entry, ...match.seats[entry.seat] })));
  const { accepted, refused, doubtful } = ledger.moves;
  return {
    operations,
    'moves accepted': accepted,
    'moves refused': refused,
    'moves left in doubt': doubtful,
    'moves by bots': entries.filter(({ type, bot }) => type === 'move' && bot).length,
    takebacks: entries.filter(({ type }) => type === 'takeback').length,
    'games of chess': count(({ match }) => match.kind === 'chess'),
    'games of crossword': count(({ match }) => match.kind === 'crossword'),
    'games of shortcut': count(({ match }) => match.kind === 'shortcut'),
    'games of sealed bids': count(({ match }) => match.kind === sealedBids.kind),
    rematches: count(({ match }) => match.rematchOf),
    'games with faulty rules': count(({ match }) => match.kind === FAULTY_GAME.kind),
    'games rated': count(({ match }) => match.ratingChanges),
    'games ended by the clock': count(({ result, abortReason }) => (result?.reason ?? abortReason) === 'timeout'),
    'players deleted': players.filter(({ presence }) => presence === 'gone').length,
    'webhooks delivered': receiver.deliveries.length,
    reminders: receiver.deliveries.filter(({ type }) => type === 'game.reminder').length,
    'socket pushes': rig.pushes.length,
    'pushes to spectators': rig.pushes.filter(({ connection }) => connection.startsWith('spectator')).length,
    ...figures,
    'AWS calls': rig.calls.length,
  };
}

/**
 * Lets players loose on a fresh deployment on a bad day, and audits what is left. `bug` stands between the faults and
 * the store, for a test to plant one. `digest` is the same for two runs that stored the same games.
 */
export async function simulate({
  seed,
  operations,
  players = 12,
  propose = anyGame,
  bug = (call, next) => next(call),
}) {
  const world = await createWorld(seed, propose);
  const restoreCrypto = seedCrypto(world.chance.below(2 ** 31));
  const restoreHttp = scheduleDeliveries(world);
  try {
    await run(world, { operations, players, bug });
    const contents = await readTable(world.rig);
    const activities = Object.assign({}, ...ACTIVITIES.map(({ figures }) => figures?.(world, contents)));
    const figures = { ...figuresOf(world, contents), ...activities };
    const digest = hashOf(JSON.stringify(contents.matches.map(({ stored }) => stored)));
    return { figures, activities, digest, faults: world.faults.counts, violations: await audit(world, contents) };
  } catch (cause) {
    throw new Error(`The simulation broke down. ${howToRepeat({ seed, operations })}`, { cause });
  } finally {
    restoreCrypto();
    restoreHttp();
    world.receiver.close();
    await world.rig.close();
  }
}

export const howToRepeat = ({ seed, operations }) => `To repeat seed ${seed}: npm run soak -- ${operations} ${seed}`;
