import { expect, test } from 'vitest';
import sealedBids from '../../../../examples/sealed-bids.ts';
import { accept } from '../../../../shared/verdict.ts';
import { bySeat, playOut, seatPlayers } from '../../../shared/match/small-games.ts';
import { listen } from '../../../support/interleaving.ts';
import { ME, refusal } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const HANDS = [
  [1, 2, 3, 9],
  [4, 5, 6, 9],
  [7, 7, 8, 1],
];
const rig = useRig({ games: [sealedBids, { ...sealedBids, kind: 'dealt', setUp: () => accept(HANDS) }] });

test('each prize goes to the highest card that no other seat bid', async () => {
  const [game, ...players] = await seatPlayers(rig, 'dealt', 3);
  expect((await refusal(players[0].move(game, '4'))).code).toBe('not-in-hand');
  const end = (await playOut(game, players, 'C:1 A:9 B:9 A:1 B:4 C:7 B:5 C:7 A:2 A:3 B:6 C:resign')).game;
  expect([end.result, bySeat(end, 'score'), bySeat(end, 'place')]).toEqual([
    { winners: [1], reason: 'sold-out' },
    [0, 4, 6],
    [2, 1, 3],
  ]);
});

test('a hand and a bid are shown only to their own seat', async () => {
  const [game, a, b] = await seatPlayers(rig, 'dealt', 3);
  await listen(rig, b);
  const { message, game: mine } = await a.move(game, '9');
  expect([message, mine.state.players[0]]).toEqual(['Seat 0 bids 9', { hand: [1, 2, 3], bid: 9, shown: 0 }]);
  await rig.settle();
  expect(rig.pushes.at(-1).data.message).toBe('Seat 0 makes a sealed bid');
  for (const viewer of [b, rig.api, rig.admin]) {
    const { options, state, lastMove } = await viewer.getGame(game);
    expect([options, state.players[0], lastMove.move]).toEqual([{}, { shown: 0 }, 'sealed']);
    expect(await viewer.boardText(game)).toContain('Seat 0: last bid -, holds ?');
  }
  expect((await refusal(b.move(game, '4', { dryRun: true }))).code).toBe('action-not-allowed');
});

test('it is played to the end against bots', async () => {
  const me = await rig.signUp();
  const game = await me.createGame({ kind: 'sealed-bids', seats: [{ bot: 1 }, ME, { bot: 1 }] });
  for (const card of game.state.players[1].hand) {
    await rig.settle();
    await me.move(game, `${card}`);
  }
  expect(await me.getGame(game)).toMatchObject({ moveCount: 12, result: { reason: 'sold-out' } });
});
