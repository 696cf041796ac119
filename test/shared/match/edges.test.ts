import { describe, expect, test } from 'vitest';
import { readMatch, writeMatch } from '../../../functions/features/matches/store/matches.ts';
import { ALLOWANCE, alternate, ME, refusal, SECOND } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';

const rig = useRig();
const seconds = ({ seats }) => seats.map(({ remainingMs }) => remainingMs / 1000);
const clock = { initialSeconds: 60, incrementSeconds: 30 };

async function takeBack(game, asker, other) {
  await asker.act(game, 'offer-takeback');
  return (await other.act(game, 'accept-takeback')).game;
}

describe('increments', () => {
  test('a takeback returns no time spent, and removes the increments and allowances of its turns', async () => {
    const [game, white, black] = await rig.pair('chess', { clock });
    rig.now += 10 * SECOND;
    await alternate(game, [white, black], 'e4 e5');
    expect(seconds(await takeBack(game, white, black))).toEqual([50, 60]);
  });

  test('but does not lose the game for whoever had spent that increment', async () => {
    const [game, white, black] = await rig.pair('chess', { clock });
    await white.move(game, 'e4');
    rig.now += 50 * SECOND;
    await black.move(game, 'e5');
    rig.now += ALLOWANCE + 80 * SECOND;
    expect(seconds(await takeBack(game, white, black))).toEqual([1, 10]);
  });

  test('takebacks cannot gather allowances into free time for one turn', async () => {
    const [game, white, black] = await rig.pair('chess', { clock });
    for (let tries = 0; tries < 5; tries++) {
      rig.now += 400;
      await white.move(game, 'e4');
      await takeBack(game, white, black);
    }
    expect(seconds(await white.getGame(game))).toEqual([58, 60]);
  });

  test('a challenge and the play after it are one turn, and earn one', async () => {
    const [game, first, second] = await rig.pair('crossword', { clock, options: { challenge: 'single' } });
    await first.move(game, (await first.legalMoves(game).page()).items[0].move);
    expect(seconds((await second.move(game, 'challenge')).game)).toEqual([90, 60]);
    expect(seconds((await second.move(game, 'pass')).game)).toEqual([90, 90]);
  });

  test('alone, each move is a turn', async () => {
    const me = await rig.signUp();
    const game = await me.createGame({ kind: 'shortcut', seats: [ME], clock });
    expect(seconds((await me.move(game, `0 ${game.state.hand[0].letter}`)).game)).toEqual([90]);
  });

  test('a game stored under the first rules keeps the time that its clocks showed', async () => {
    const [game, white, black] = await rig.pair('chess', { clock });
    const stored = await readMatch(rig.table, game.id);
    await writeMatch(rig.table, { ...stored, match: { ...stored.match, rulesVersion: 1 } });
    await alternate(game, [white, black], 'e4 e5');
    expect(seconds(await takeBack(game, white, black))).toEqual([90, 90]);
  });
});

test("a takeback request lapses with its maker's own next move", async () => {
  const [game, white, black] = await rig.pair('chess');
  await alternate(game, [white, black], 'e4 e5');
  await white.act(game, 'offer-takeback');
  expect((await white.move(game, 'Nf3')).game.offers).toEqual([]);
  expect((await refusal(black.act(game, 'accept-takeback'))).code).toBe('action-not-allowed');
});

test.each([
  [0, []],
  [1, [0]],
])('with a queen against a bare king, seat %i resigning makes %j the winners', async (seat, winners) => {
  const [game, ...players] = await rig.pair('chess', { options: { fen: '7k/8/8/8/8/8/2Q5/K7 w - - 0 1' } });
  await alternate(game, players, 'Qb3 Kg7');
  expect((await players[seat].act(game, 'resign')).game.result).toEqual({ winners, reason: 'resignation' });
});

test('no reply shows a rack while the game waits', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'crossword', seats: [ME, { open: true }] });
  await rig.settle();
  for (const shown of [game, await me.getGame(game, { after: 0 }), ...(await me.myGames().all())]) {
    expect(shown.state.racks).toEqual([null, null]);
  }
  expect(`${await me.boardText(game)}${await me.record(game)}`).not.toMatch(/holding|#rack/);
  expect((await refusal(me.legalMoves(game).page())).status).toBe(403);
});

test('a record has the clock, each move’s time and the ratings before the game', async () => {
  const [game, white, black] = await rig.pair('chess', { clock, rated: true });
  rig.now += 5 * SECOND;
  await alternate(game, [white, black], 'f3 e5');
  expect(await white.record(game)).toMatch(/BlackElo "1500".*TimeControl "60\+30".*f3 \{ ?\[%clk 0:01:25\]/s);
  await alternate({ ...game, turn: 0 }, [white, black], 'g4 Qh4');
  await rig.settle();
  expect(await white.record(game)).toMatch(/BlackElo "1500".*Termination "normal".*WhiteElo "1500"/is);
});
