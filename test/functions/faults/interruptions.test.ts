import { describe, expect, test } from 'vitest';
import { queueEvent } from '../../../infra/local/events.ts';
import { crash, INJECTED, isWrite } from '../../support/aws-faults.ts';
import { faithfully } from '../../support/interleaving.ts';
import { readTable, workPending } from '../../support/invariants.ts';
import { ME, MINUTE, SECOND } from '../../support/rig.ts';
import { SCENARIOS, startClub } from './scenarios.ts';

const MOST_WRITES = 40;

/** Runs `work`, and stops whatever is running once it has made this many writes. Gives whether it had to. */
async function stoppingAfter(rig, allowed, work) {
  let writes = 0;
  rig.intercept = (call, next) => {
    if (isWrite(call)) writes++;
    return writes > allowed ? Promise.reject(crash()) : next(call);
  };
  await work(() => writes > allowed);
  rig.intercept = faithfully;
  return writes > allowed;
}

/** Calls `attempt` with 0, 1, 2 and so on, until it is not stopped. */
async function atEveryWrite(attempt) {
  let writes = 0;
  while (writes < MOST_WRITES && (await attempt(writes))) writes++;
  expect(writes).toBeGreaterThan(1);
  expect(writes).toBeLessThan(MOST_WRITES);
}

/** Feeds the functions a record or a message at a time. One that is stopped keeps its place. */
async function feed(rig, isStopped, { losesStream }) {
  while (!isStopped()) {
    if (losesStream) rig.records = [];
    const [record] = rig.records;
    const message = rig.messages.find(({ dueAt }) => dueAt <= rig.now);
    if (!record && !message) return;
    const reply = await (record
      ? rig.handlers.stream({ Records: [record] })
      : rig.handlers.jobs(queueEvent([message])));
    if (reply.batchItemFailures.length > 0) expect(rig.logs.at(-1).error).toContain(INJECTED);
    else if (record) rig.records.shift();
    else rig.messages = rig.messages.filter((other) => other !== message);
  }
}

/** A webhook's delivery lives only in the queue. Every other message, like every record, can be done without. */
function loseReminders(rig) {
  rig.records = [];
  rig.messages = rig.messages.filter(({ body }) => JSON.parse(body).type === 'deliver');
}

const RECOVERIES = {
  'its event is delivered again, with no sweep': {
    begin: (rig, isStopped) => feed(rig, isStopped, {}),
    recover: (rig) => rig.settle(),
  },
  'there is no stream, and only the sweep': {
    async begin(rig, isStopped) {
      loseReminders(rig);
      rig.now += 10 * SECOND;
      await rig.sweep().catch((error) => expect(error.message).toBe(INJECTED));
      await feed(rig, isStopped, { losesStream: true });
    },
    async recover(rig) {
      loseReminders(rig);
      for (let sweeps = 0; sweeps < 2; sweeps++) {
        rig.now += MINUTE;
        await rig.sweep();
        await feed(rig, () => false, { losesStream: true });
      }
    },
  },
};

describe.each(Object.keys(RECOVERIES))('when a function stops between any two writes and %s', (recovery) => {
  const { begin, recover } = RECOVERIES[recovery];

  test.each(SCENARIOS)('$name is rated once, listed and announced', async ({ arises, ends }) => {
    const club = await startClub();
    const { rig } = club;
    await atEveryWrite(async (writes) => {
      const game = await arises(club);
      const wasStopped = await stoppingAfter(rig, writes, (isStopped) => begin(rig, isStopped));
      await recover(rig);
      expect([...workPending(await readTable(rig), rig.now)]).toEqual([]);
      expect(await rig.admin.getGame(game)).toMatchObject(ends);
      await club.expectAnnounced(game);
      return wasStopped;
    });
    await club.expectAllDone();
  });
});

test('a deletion that stops between any two writes is finished by the sweep', async () => {
  const club = await startClub();
  const { rig, ann } = club;
  await atEveryWrite(async (writes) => {
    const { id } = await rig.admin.ensurePlayer('member-7', 'Leaver');
    const seats = [ME, { player: id }];
    const running = await rig.admin.actAs(id).join(await ann.createGame({ kind: 'chess', seats, rated: true }));
    const invitation = await ann.createGame({ kind: 'chess', seats });
    await rig.settle();

    // The first write is the one that makes the deletion certain.
    const wasStopped = await stoppingAfter(rig, writes + 1, () => rig.admin.deletePlayer(id).catch(() => {}));
    await RECOVERIES['there is no stream, and only the sweep'].recover(rig);
    const contents = await readTable(rig);
    expect([...workPending(contents, rig.now)]).toEqual([]);
    expect(JSON.stringify(contents)).not.toMatch(/Leaver|member-7/);
    expect(contents.rows.filter(({ pk }) => pk.endsWith(id))).toEqual([]);
    expect((await ann.getGame(running)).result).toEqual({ winners: [0], reason: 'resignation' });
    expect((await ann.getGame(invitation)).status).toBe('aborted');
    return wasStopped;
  });
  await club.expectAllDone();
});
