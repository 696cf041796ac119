import { describe, expect, test } from 'vitest';
import { isMatchWrite, isWrite, timeout } from '../../../support/aws-faults.ts';
import { faithfully, listen, overtake, startHastyRig } from '../../../support/interleaving.ts';
import { readTable } from '../../../support/invariants.ts';
import { garbled, overwrite } from '../../../support/items.ts';
import { DAY, MINUTE } from '../../../support/rig.ts';
import { racingAtEveryCall, stoppingAtEveryCall } from '../../../support/stops.ts';
import { SWISS } from '../../../support/tournaments.ts';
import { expectRefused, expectSound, fieldOf } from './field.ts';

/** Every record and message is lost, and the sweep must find what is pending. */
async function recover(rig) {
  Object.assign(rig, { records: [], messages: [] });
  await rig.pass(MINUTE);
}

/** Runs a scene at every call, each time with a new field that has nothing pending. */
async function atEveryCall(interfering, [count, terms], scene) {
  const rig = await startHastyRig();
  await interfering(rig, async (interfere) => {
    const field = await fieldOf(rig, count, terms);
    await listen(rig, field.director);
    await rig.settle();
    await scene(rig, field, interfere);
  });
  await rig.pass(2 * MINUTE);
  await expectSound(rig);
}

const statusesIn = async (field, round) => (await field.round(round)).games.map(({ status }) => status);

const heard = (rig, { director }) => [
  ...new Set(
    rig.pushes.filter(({ connection }) => connection === director.id).map(({ type, data }) => `${type} ${data.round}`),
  ),
];

describe('a function that stops at any call', () => {
  test('while a round is paired and opened, leaves it to be paired once, with each game once', () =>
    atEveryCall(stoppingAtEveryCall, [4], async (rig, field, stop) => {
      await stop(() => field.start(1));
      const round = await field.director.pairRound(field, 1);
      await recover(rig);
      expect([field.boards(round), heard(rig, field)]).toEqual(['1-3 4-2', ['tournament.round 1']]);
    }));

  test('after the last game of a round, is followed by the next round', () =>
    atEveryCall(stoppingAtEveryCall, [3, { advance: 'auto' }], async (rig, field, stop) => {
      await field.resign(await field.start(1));
      await stop(rig.settle);
      await recover(rig);
      expect(heard(rig, field)).toEqual(['tournament.round 1', 'tournament.round 2']);
    }));

  test('after a cancellation, leaves no game running', () =>
    atEveryCall(stoppingAtEveryCall, [2], async (rig, field, stop) => {
      await field.director.pairRound(field, 1);
      await field.director.cancelTournament(field);
      await stop(rig.settle);
      await recover(rig);
      expect([await statusesIn(field, 1), heard(rig, field)]).toEqual([['aborted'], ['tournament.finished 1']]);
    }));

  test('while a player enters, leaves no name once they are deleted', () =>
    atEveryCall(stoppingAtEveryCall, [0], async (rig, field, stop) => {
      const player = await rig.signUp('Leaver');
      await stop(() => player.enterTournament(field).then(rig.settle));
      await player.deletePlayer();
      await recover(rig);
      const { items } = await readTable(rig);
      expect(JSON.stringify(items)).not.toContain('Leaver');
      expect(items.filter(({ pk, sk }) => pk.endsWith(player.id) && sk !== '-')).toEqual([]);
    }));
});

describe('at any call of pairing and opening a round', () => {
  /** The first job's message is taken by then, so the rival's own change has another job run beside it. */
  const raced = (rival, check) => () =>
    atEveryCall(racingAtEveryCall, [3], async (rig, field, race) => {
      const outcomes = await race(
        () => field.start(1),
        () => rival(rig, field).finally(rig.settle),
      );
      await rig.settle();
      await check(field, outcomes);
    });

  test(
    'another request for it gets the same round',
    raced(
      (_, field) => field.director.pairRound(field, 1),
      (_, [one, other]) => expect(one).toEqual(other),
    ),
  );

  test(
    'a cancellation leaves no game running',
    raced(
      (_, field) => field.director.cancelTournament(field),
      async (field, [round]) => {
        if (round.games) expect(await statusesIn(field, 1)).toEqual(['aborted']);
        else expect(round.code).toBe('action-not-allowed');
      },
    ),
  );

  test(
    'a player who is deleted is left out, or loses',
    raced(
      (_, field) => field.players[0].deletePlayer(),
      async (field) => {
        const [top] = (await field.round(1)).games;
        if (top.players.includes(field.players[0].id))
          expect(top.result).toEqual({ winners: [1], reason: 'resignation' });
        else expect(field.boards({ games: [top] })).toBe('2-3');
      },
    ),
  );
});

test('a worker that is late cannot put back a result that has been corrected', async () => {
  const rig = await startHastyRig();
  const field = await fieldOf(rig, 2);
  const round = await field.start(1);
  await field.resign(round);
  const isResult = ({ action, body }) => action === 'dynamodb:UpdateItem' && body.includes('TR#');
  overtake(rig, isResult, () =>
    field.director.act(round.games[0].game, 'adjudicate', { winners: [1] }).then(rig.settle),
  );
  await rig.settle();
  expect(await field.column('points')).toEqual([0, 1]);
});

test('of six who pair at once one gets 201, as does one whose every write loses its reply', async () => {
  const rig = await startHastyRig();
  const { token } = await rig.signUp();
  const post = (path, body, as = token) => rig.request('POST', `/v1/tournaments${path}`, { token: as, body });
  const field = await fieldOf(rig, 4);
  const replies = await Promise.all(
    [...'123456'].map(() => post(`/${field.id}/rounds`, { round: 1 }, field.director.token)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 201]);

  const [rival, sent] = [await rig.signUp(), new Set()];
  rig.intercept = async (call, next) => {
    const reply = await next(call);
    if (!isWrite(call) || sent.has(call.body)) return reply;
    sent.add(call.body);
    throw timeout();
  };
  const { json: created } = await post('', SWISS);
  const entries = [await post(`/${created.id}/entrants`, {}), await post(`/${created.id}/entrants`, {}, rival.token)];
  const paired = await post(`/${created.id}/rounds`, { round: 1 });
  await rig.settle();
  rig.intercept = faithfully;
  expect([...entries, paired].map(({ status }) => status)).toEqual([201, 201, 201]);
  await expectSound(rig);
});

test('with its game no longer deployed, a tournament can be read, says why it waits, and then goes on', async () => {
  const rig = await startHastyRig();
  const [waiting, opening] = [await fieldOf(rig, 4), await fieldOf(rig, 2)];
  await waiting.play(1);
  await opening.director.pairRound(opening, 1);
  const chess = rig.games.get('chess');
  rig.games.delete('chess');

  const why = /can no longer be created here .*no game "chess"/;
  await expectRefused(waiting.director.pairRound(waiting, 2), 'action-not-allowed', why);
  await waiting.director.updateTournament(waiting, { advance: 'auto' });
  await rig.settle();
  expect([(await waiting.read()).stalled, await waiting.column('points')]).toEqual([
    expect.stringMatching(why),
    [1, 1, 0, 0],
  ]);

  rig.games.set('chess', chess);
  await waiting.director.updateTournament(waiting, { advance: 'auto' });
  await rig.pass(DAY);
  expect((await waiting.read()).round).toBe(2);
  await expectSound(rig);
});

test('a damaged tournament costs only itself, and its results arrive once it is mended', async () => {
  const rig = await startHastyRig();
  rig.tolerated = ['UnreadableItems'];
  const field = await fieldOf(rig, 2, { rounds: 1 });
  const other = await field.director.createTournament(SWISS);
  await field.resign(await field.start(1));
  const mend = await overwrite(rig, `TN#${field.id}`, garbled);
  await rig.settle();
  await expectRefused(field.read(), 'internal-error', /damaged/);
  expect(await field.director.tournaments().all()).toEqual([other]);
  await mend();
  await rig.pass(DAY);
  expect((await field.read()).status).toBe('finished');
});

test('a game that cannot be stored holds up no other of its round', async () => {
  const rig = await startHastyRig();
  const field = await fieldOf(rig, 6);
  const { games } = await field.director.pairRound(field, 1);
  rig.intercept = (call, next) =>
    isMatchWrite(call) && call.body.includes(games[0].game) ? Promise.reject(timeout()) : next(call);
  await rig.settle().catch(() => {});
  rig.intercept = faithfully;
  expect((await readTable(rig)).matches).toHaveLength(2);
  await recover(rig);
  await expectSound(rig);
});
