import { expect, test } from 'vitest';
import { ACTIONS } from '../../../shared/match/actions.ts';
import { pick, seededRandom } from '../../../shared/random.ts';
import { alternate, ME } from '../../support/rig.ts';
import { useRig } from '../../support/use-rig.ts';

const rig = useRig();

const SCENES = {
  chess: (other) => ({ kind: 'chess', seats: [ME, other] }),
  'rated chess': (other) => ({ kind: 'chess', seats: [ME, other], rated: true }),
  'chess against oneself': () => ({ kind: 'chess', seats: [ME, ME] }),
  'crossword for three': (other) => ({ kind: 'crossword', seats: [ME, other, ME] }),
  shortcut: () => ({ kind: 'shortcut', seats: [ME] }),
};

test.each(Object.keys(SCENES))('in %s, an action is accepted exactly when it is listed', async (scene) => {
  const random = seededRandom(1);
  const [host, guest, stranger] = [await rig.signUp(), await rig.signUp(), await rig.signUp()];
  const outcomes = new Set();
  for (let games = 0; games < 6; games++) {
    let game = await host.createGame(SCENES[scene]({ player: guest.id }));
    for (let step = 0; step < 25; step++) {
      const caller = pick([host, host, guest, guest, stranger, rig.admin], random);
      game = await caller.getGame(game);
      const isEnding = (action) => game.allowedActions.includes(action) && /^(resign|abort|decline)$/.test(action);
      const action = pick(
        ACTIONS.filter((each) => step > games * 4 || !isEnding(each)),
        random,
      );
      const isAccepted = await caller.act(game, action).then(Boolean, () => false);
      expect(isAccepted, `${action} in ${JSON.stringify(game)}`).toBe(game.allowedActions.includes(action));
      outcomes.add(isAccepted);
      if (random(3) > 0) continue;
      const mover = game.seats[game.turn]?.player === host.id ? host : guest;
      const play = async () => mover.move(game, (await mover.legalMoves(game).page()).items[0].move);
      await (game.status === 'waiting' ? guest.join(game) : play()).catch(() => {});
    }
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

test('a claim is listed only when the present position allows it, and nothing is for a spectator', async () => {
  const [game, white, black] = await rig.pair('chess');
  const before = await alternate(game, [white, black], 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  expect((await black.getGame(game)).allowedActions).not.toContain('claim-draw');
  await alternate(before, [white, black], 'Ng8');
  expect((await white.getGame(game)).allowedActions).toEqual(['resign', 'offer-draw', 'claim-draw', 'offer-takeback']);
  expect((await white.getGame(game, { after: 0 })).allowedActions).toContain('claim-draw');
  expect((await rig.api.getGame(game)).allowedActions).toEqual([]);
});
