import { expect, test } from 'vitest';
import { bySeat, playOut, rounds, seatPlayers } from '../../shared/match/small-games.ts';
import { crash, hastyAws, isMatchWrite } from '../../support/aws-faults.ts';
import { faithfully, loseReply, moveWithoutKey, onNext, overtake, wakeUp } from '../../support/interleaving.ts';
import { ALLOWANCE, ME, refusal, SECOND } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';

const rig = useRig({ games: [rounds], aws: hastyAws() });
const scoresOf = async (game) => bySeat(await rig.api.getGame(game), 'score');

test('moves sent together with one version all count, once each', async () => {
  const [game, ...players] = await seatPlayers(rig, 'rounds', 5);
  const send = (player, seat) => player.move(game, `${seat + 1}`, { version: game.version, idempotencyKey: 'first' });
  await Promise.all([...players.map(send), ...players.map(send)]);
  expect(await scoresOf(game)).toEqual([1, 2, 3, 4, 5]);
});

test("a move that another seat's overtakes is judged again, and stands", async () => {
  const [game, a, b] = await seatPlayers(rig, 'rounds', 2);
  overtake(rig, isMatchWrite, () => b.move(game, '2'));
  expect((await a.move(game, '1', { version: game.version })).game.state.round).toBe(1);
  expect(await scoresOf(game)).toEqual([1, 2]);
});

test('a move that the end of its round overtakes does not fall into the next', async () => {
  const [game, ...players] = await seatPlayers(rig, 'rounds', 2);
  overtake(rig, isMatchWrite, () => playOut(game, players, 'A:3 B:2'));
  expect((await refusal(players[0].move(game, '1', { version: game.version }))).code).toBe('stale-version');
  expect(await scoresOf(game)).toEqual([3, 2]);
});

test.each([
  ['nothing', undefined, [1, 0, 0, 0, 0]],
  ['the round ends', 'B:1 C:1 D:1 E:1', [1, 1, 1, 1, 1]],
  ['it is the last seat of the next round', 'B:1 C:1 D:1 E:1 B:1 C:1 D:1 E:1', [1, 2, 2, 2, 2]],
])('a keyless move whose reply is lost counts once, though meanwhile %s', async (_, steps, scores) => {
  const [game, ...players] = await seatPlayers(rig, 'rounds', 5);
  loseReply(rig, isMatchWrite, () => steps && playOut(game, players, steps));
  expect((await moveWithoutKey(rig, players[0], game, '1')).status).toBe(200);
  expect(await scoresOf(game)).toEqual(scores);
});

test("a keyless move is not mistaken for another seat's like it, though the receipts are gone", async () => {
  const [game, a, ...others] = await seatPlayers(rig, 'rounds', 5);
  overtake(rig, isMatchWrite, async () => {
    await moveWithoutKey(rig, others[0], game, 'more');
    for (const player of others) await moveWithoutKey(rig, player, game, '1');
  });
  expect((await moveWithoutKey(rig, a, game, '1')).status).toBe(200);
  expect(await scoresOf(game)).toEqual([1, 1, 1, 1, 1]);
});

test("a round's last move, repeated with its key after a crash, is not played in the next round", async () => {
  const [game, a, b] = await seatPlayers(rig, 'rounds', 2);
  await a.move(game, '1');
  const send = () => b.move(game, '2', { version: game.version, idempotencyKey: 'last' });
  onNext(rig, isMatchWrite, (call, next) => next(call).then(() => Promise.reject(crash())));
  expect((await refusal(send())).status).toBe(500);
  await a.move(game, '1');
  expect((await send()).message).toBe('Seat 1 says 2');
  expect(await scoresOf(game)).toEqual([2, 2]);
});

test('a move that a shared timeout overtakes is too late', async () => {
  const [game, ...players] = await seatPlayers(rig, 'rounds', 2, { clock: { perMoveSeconds: 10 } });
  await playOut(game, players, 'A:1 B:2');
  overtake(rig, isMatchWrite, () => {
    rig.now += 10 * SECOND + ALLOWANCE;
    return rig.api.getGame(game);
  });
  expect((await refusal(players[0].move(game, '1'))).code).toBe('game-not-active');
  expect((await rig.api.getGame(game)).result).toEqual({ winners: [], reason: 'timeout' });
});

test.each([
  ["stands, though a player's", (me, game) => me.move(game, '1')],
  ["counts once, though another worker's", (_, game) => wakeUp(rig, game)],
])("a bot's move %s overtakes it", async (_, interlude) => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'rounds', seats: [ME, ME, { bot: 1 }] });
  await rig.handlers.stream({ Records: rig.records.splice(0) });
  overtake(rig, isMatchWrite, () => interlude(me, game));
  await wakeUp(rig, game);
  expect(rig.intercept).toBe(faithfully);
  expect((await me.moves(game).all()).filter(({ seat }) => seat === 2)).toHaveLength(1);
});
