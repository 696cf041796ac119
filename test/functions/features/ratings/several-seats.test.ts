import { expect, test } from 'vitest';
import { rate, UNRATED } from '../../../../shared/match/rating.ts';
import { bySeat, playOut, seatPlayers, tally } from '../../../shared/match/small-games.ts';
import { isWrite } from '../../../support/aws-faults.ts';
import { overtake, reconcileNow } from '../../../support/interleaving.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig({ games: [tally] });
const ratingsOf = (players) => Promise.all(players.map(async (player) => (await player.getPlayer()).ratings.tally));
const periodOf = (scores) => scores.map((score) => ({ opponent: UNRATED, score }));

test('a game of four is one game and one period, with a result between each two, though two workers rate it', async () => {
  const [game, ...players] = await seatPlayers(rig, 'tally', 4, { rated: true });
  await playOut(game, players, 'A:9 B:5 C:5 D:3 A:resign B:stop');
  overtake(
    rig,
    (call) => isWrite(call) && call.body.includes(`P#${players[3].id}`),
    () => reconcileNow(rig, game),
  );
  await rig.settle();
  const results = [
    [0, 0, 0],
    [1, 0.5, 1],
    [1, 0.5, 1],
    [1, 0, 0],
  ];
  const expected = results.map((scores) => Math.round(rate(UNRATED, periodOf(scores)).rating));
  expect(await ratingsOf(players)).toMatchObject(expected.map((rating) => ({ rating, games: 1 })));
  expect(bySeat(await rig.api.getGame(game), 'ratingChange')).toEqual(expected.map((rating) => rating - 1500));
});

test('games that end together, with the same players in other seats, all count', async () => {
  const players = await Promise.all([...'ABC'].map((name) => rig.signUp(name)));
  for (const order of [players, players.toReversed(), [players[1], players[2], players[0]]]) {
    const seats = order.map(({ id }) => ({ player: id }));
    await playOut(await rig.admin.createGame({ kind: 'tally', seats, rated: true }), order, 'A:1 B:2 C:3 A:stop');
  }
  await rig.settle();
  expect(await ratingsOf(players)).toMatchObject(Array(3).fill({ games: 3 }));
});

test('a seat that dropped out without moving is left out, and the others are rated as two', async () => {
  const [game, ...players] = await seatPlayers(rig, 'tally', 3, { rated: true });
  await playOut(game, players, 'C:resign A:1 B:2 A:stop');
  await rig.settle();
  expect(bySeat(await rig.api.getGame(game), 'ratingChange')).toEqual([-162, 162, 0]);
  expect((await ratingsOf(players)).map(Boolean)).toEqual([true, true, false]);
});

test('its seats are different players, and no bot', async () => {
  const [me, other] = [await rig.signUp(), await rig.signUp()];
  const create = (seats) => me.createGame({ kind: 'tally', seats, rated: true });
  const [invited, open] = [{ player: other.id }, { open: true }];
  for (const seats of [[ME], [ME, invited, ME], [ME, invited, invited], [ME, invited, { bot: 1 }]]) {
    expect((await refusal(create(seats))).message).toMatch(/rated/);
  }
  const game = await other.join(await create([ME, open, open]));
  expect((await refusal(other.join(game))).code).toBe('no-seat');
});
