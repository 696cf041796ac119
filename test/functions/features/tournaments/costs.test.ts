import { expect, test } from 'vitest';
import { readTournament, writeBack } from '../../../../functions/features/tournaments/store/tournaments.ts';
import { newId } from '../../../../functions/platform/secrets.ts';
import { isWrite } from '../../../support/aws-faults.ts';
import { faithfully, startHastyRig } from '../../../support/interleaving.ts';
import { storedItem } from '../../../support/items.ts';
import { expectRefused, fieldOf } from './field.ts';

/** The calls that some work makes on items with these prefixes, as `action prefix`. */
async function callsOn(rig, prefixes, work) {
  const calls = [];
  rig.intercept = (call, next) => {
    const named = prefixes.filter((prefix) => call.action.startsWith('dynamodb') && call.body.includes(`"${prefix}`));
    calls.push(...named.map((prefix) => `${isWrite(call) ? 'write' : 'read'} ${prefix}`));
    return next(call);
  };
  await work();
  await rig.settle();
  rig.intercept = faithfully;
  return calls;
}

test('a move touches nothing of a tournament, an ending only its round’s results, and standings no game', async () => {
  const rig = await startHastyRig();
  const field = await fieldOf(rig, 4);
  const [{ game }] = (await field.start(1)).games;
  const [white] = field.players;
  const [casual, player] = await rig.pair('chess');
  const own = ['TN#', 'TR#', 'TP#'];
  expect(await callsOn(rig, own, () => player.act(casual, 'resign'))).toEqual([]);
  expect(await callsOn(rig, own, () => white.move(game, 'e4'))).toEqual([]);
  expect(await callsOn(rig, own, () => white.act(game, 'resign'))).toEqual(['write TR#', 'read TR#']);
  expect(await callsOn(rig, [...own, 'M#'], () => field.column('rank'))).toEqual(['read TN#', 'read TR#']);
});

test('the fullest tournament fills under half an item, and takes no more entrants', async () => {
  const rig = await startHastyRig();
  const field = await fieldOf(rig, 0, { rounds: 30 });
  const upTo = (length) => Array.from({ length }, (_, index) => index + 1);
  const byes = Object.fromEntries(upTo(30).map((round) => [round, 0.5]));
  const entrants = upTo(300).map(() => ({
    player: newId(),
    name: '碁'.repeat(64),
    rating: 1500,
    withdrawnBy: 'director',
  }));
  // In each round an entrant has a board or a bye, and a bye takes more room.
  const paired = upTo(30).map(() => ({ pairs: [[299, 300]], bye: null }));
  const fullest = { entrants: entrants.map((entrant) => ({ ...entrant, byes })), paired, played: 29 };
  await writeBack(rig.table, await readTournament(rig.table, field.id), (it) => ({ ...it, ...fullest }));
  expect(Buffer.byteLength((await storedItem(rig, `TN#${field.id}`)).data.S)).toBeLessThan(200_000);
  await expectRefused(field.director.enterTournament(field), 'limit-reached', /300/);
});
