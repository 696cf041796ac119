import { expect, onTestFinished, test } from 'vitest';
import { playGame } from '../../client/cli/game-loop.ts';
import { Client } from '../../client/sdk/index.ts';
import { startLocal } from '../../infra/local/index.ts';
import { rounds } from '../shared/match/small-games.ts';
import { ME } from '../support/rig.ts';

test('the terminal asks for a move while an earlier seat has yet to make its own', async () => {
  const { url, close } = await startLocal({ games: [rounds] });
  onTestFinished(close);
  const guest = new Client({ url });
  const signUp = async () => guest.withToken((await guest.signUp('player')).token);
  const [host, me] = [await signUp(), await signUp()];
  const game = await me.join(await host.createGame({ kind: 'rounds', seats: [ME, { open: true }] }));
  const typed = ['more', 'quit'];
  await playGame(me, game, async () => typed.shift());
  expect((await host.getGame(game)).lastMove).toMatchObject({ seat: 1, move: 'more' });
});
