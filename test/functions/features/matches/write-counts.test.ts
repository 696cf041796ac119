import { describe, expect, test } from 'vitest';
import { readMatch } from '../../../../functions/features/matches/store/matches.ts';
import { isWrite } from '../../../support/aws-faults.ts';
import {
  expectAllDone,
  faithfully,
  listen,
  overtake,
  reconcileNow,
  startHastyRig,
} from '../../../support/interleaving.ts';
import { alternate, SECOND } from '../../../support/rig.ts';

const KNIGHTS_AND_PAWNS = [...'abcdefgh']
  .flatMap((file) => [`${file}3`, `${file}6`])
  .concat('Nd2', 'Nd7', 'Ne2', 'Ne7');

const isSettling = ({ action, body }) => action === 'dynamodb:UpdateItem' && body.includes('#settled');

test('an ordinary move writes the match and, even in the background, nothing else', async () => {
  const rig = await startHastyRig();
  const [game, white] = await rig.pair('chess', { rated: true, clock: { perMoveSeconds: 3600 } });
  await rig.settle();
  rig.calls = [];
  await white.move(game, 'e4');
  await rig.settle();
  expect(rig.calls.filter((action) => isWrite({ action }))).toEqual(['dynamodb:PutItem']);
});

test('our own bookkeeping does not feed the stream', async () => {
  const rig = await startHastyRig();
  const [game, white, black] = await rig.pair('chess', { rated: true });
  await alternate(game, [white, black], 'e4 e5');
  await black.act(game, 'resign');
  rig.records = [];
  await reconcileNow(rig, game);
  const keepsVersion = ({ dynamodb }) => dynamodb.NewImage.version.N === dynamodb.OldImage.version.N;
  const bookkeeping = rig.records.filter(keepsVersion);
  expect(bookkeeping.map(({ dynamodb }) => dynamodb.NewImage.settled.N)).toEqual(['0']);

  rig.calls = [];
  expect(await rig.handlers.stream({ Records: bookkeeping })).toEqual({ batchItemFailures: [] });
  expect(rig.calls).toEqual([]);
});

describe('a game that is played faster than its start is followed up', () => {
  const listings = (calls) => calls.filter(({ body }) => body.includes('"G#'));

  async function justStarted() {
    const rig = await startHastyRig();
    const [game, ...players] = await rig.pair('chess');
    const moves = [...KNIGHTS_AND_PAWNS];
    let latest = game;
    const playOn = async () => (latest = await alternate(latest, players, moves.shift()));
    return { rig, game, players, playOn };
  }

  test('is not chased by a job that it keeps overtaking', async () => {
    const { rig, game, playOn } = await justStarted();
    const calls = [];
    rig.intercept = async (call, next) => {
      calls.push(call);
      if (isSettling(call)) await playOn();
      return next(call);
    };
    expect(await reconcileNow(rig, game)).toEqual({ batchItemFailures: [] });
    expect(listings(calls)).toHaveLength(2);
    rig.intercept = faithfully;
    await rig.settle();
    await expectAllDone(rig);
  });

  test('has nothing pending from the move that overtook the job, but for its event', async () => {
    const { rig, game, players, playOn } = await justStarted();
    await listen(rig, players[1]);
    overtake(rig, isSettling, playOn);
    await reconcileNow(rig, game);
    rig.calls = [];
    await rig.settle();
    expect(rig.calls).not.toContain('dynamodb:PutItem');
    expect(rig.pushes.map(({ data }) => data.version)).toEqual([2, 3]);
    await expectAllDone(rig);
  });

  test('is reconciled once for a whole batch of records', async () => {
    const { rig, playOn } = await justStarted();
    for (let moves = 0; moves < 10; moves++) await playOn();
    rig.calls = [];
    await rig.handlers.stream({ Records: rig.records.splice(0) });
    expect(rig.calls.filter((action) => action === 'dynamodb:BatchGetItem')).toHaveLength(2);
    await expectAllDone(rig);
  });
});

describe('twenty moves at five seconds each', () => {
  test.each([
    [{ perMoveSeconds: 86_400 }, 0],
    [{ initialSeconds: 300, incrementSeconds: 2 }, 0],
    [{ initialSeconds: 60, incrementSeconds: 0 }, 3],
    [{ perMoveSeconds: 30 }, 4],
  ])('on the clock %j move the wake-up at most %i times', async (clock, most) => {
    const rig = await startHastyRig();
    const [game, ...players] = await rig.pair('chess', { clock });
    await rig.settle();
    const wakeUps = [(await readMatch(rig.table, game.id)).wakeAt];
    rig.intercept = async (call, next) => {
      const reply = await next(call);
      if (isWrite(call)) wakeUps.push((await readMatch(rig.table, game.id)).wakeAt);
      return reply;
    };
    let latest = game;
    for (const move of KNIGHTS_AND_PAWNS) {
      await rig.pass(5 * SECOND);
      latest = await alternate(latest, players, move);
    }
    expect(wakeUps.filter(Boolean).length).toBeGreaterThan(20);
    expect(new Set(wakeUps).size - 1).toBeLessThanOrEqual(most);
  });
});
