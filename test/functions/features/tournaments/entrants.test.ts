import { afterAll, expect, test } from 'vitest';
import { readTable } from '../../../support/invariants.ts';
import { MINUTE } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';
import { expectRefused, expectSound, fieldOf, ROUND_ROBIN } from './field.ts';

const rig = useRig();

afterAll(async () => {
  await rig.pass(2 * MINUTE);
  await expectSound(rig);
});

test('numbers follow ratings and names until the start, and a late entrant comes last', async () => {
  const field = await fieldOf(rig, 3);
  const rate = (index, rating) => rig.admin.updatePlayer(field.players[index].id, { ratings: { chess: { rating } } });
  await rate(2, 1800);
  await field.players[1].updatePlayer('me', { name: 'Émile' });
  expect(await field.column('number')).toEqual([3, 2, 1]);
  await field.play(1);
  await rate(0, 2500);
  const late = await (await rig.signUp('Abel')).enterTournament(field);
  expect([await field.column('number'), late.number]).toEqual([[3, 2, 1], 4]);
});

test('entering again undoes your own withdrawal, and only the admin undoes the director’s', async () => {
  const field = await fieldOf(rig, 2);
  const [leaver, removed] = field.players;
  await leaver.withdrawEntrant(field);
  await field.director.withdrawEntrant(field, removed.id);
  await removed.withdrawEntrant(field);
  expect([await field.column('withdrawn'), (await field.read()).entrants]).toEqual([[true, true], 0]);
  await expectRefused(field.director.pairRound(field, 1), 'no-pairing', /two players, and has 0/);
  await leaver.enterTournament(field);
  await expectRefused(removed.enterTournament(field), 'forbidden', /director withdrew you/);
  await rig.admin.enterTournament(field, removed.id);
  expect(await field.column('withdrawn')).toEqual([false, false]);
  await expectRefused(field.director.withdrawEntrant(field), 'not-found', /has not entered/);
});

test('of 26 who enter a round robin at once, 24 get in, and one who withdraws makes room', async () => {
  const field = await fieldOf(rig, 0, ROUND_ROBIN);
  const players = await Promise.all(Array.from({ length: 26 }, () => rig.signUp()));
  const entries = await Promise.all(players.map((player) => player.enterTournament(field).catch((error) => error)));
  const [entered, refused] = [undefined, 'limit-reached'].map((code) =>
    players.filter((_, i) => entries[i].code === code),
  );
  expect([entered.length, refused.length]).toEqual([24, 2]);
  await entered[0].withdrawEntrant(field);
  await refused[0].enterTournament(field);
  await expectRefused(entered[0].enterTournament(field), 'limit-reached', /24/);
});

test('a round robin leaves out one who withdrew before it, and a later leaver forfeits the rest', async () => {
  const field = await fieldOf(rig, 5, ROUND_ROBIN);
  const [, , third, fourth, fifth] = field.players;
  await fifth.withdrawEntrant(field);
  await field.play(1);
  await expectRefused(fifth.enterTournament(field), 'action-not-allowed', /no late entries/);
  for (const leaver of [third, fourth]) await leaver.withdrawEntrant(field);
  const second = await field.play(2);
  expect(field.boards(second)).toBe('4-3 1-2');
  expect(second.games[0]).toMatchObject({ game: null, result: { winners: [], reason: 'forfeit' } });
  // The last round has no game at all, and so ends as it is paired.
  const last = await field.start(3);
  expect(last.games.map(({ game, result }) => [game, result.winners])).toEqual([
    [null, [0]],
    [null, [1]],
  ]);
  expect(await field.read()).toMatchObject({ status: 'finished', rounds: 3 });
  expect(await field.column('points')).toEqual([3, 2, 0, 0, undefined]);
});

test('a bye counts once its round is complete, unless it is taken back or its player withdraws', async () => {
  const field = await fieldOf(rig, 5);
  const { director, players } = field;
  const byeFor = (index, round = 1) => ({ player: players[index].id, round, points: 0.5 });
  for (const index of [0, 1, 2]) await director.grantBye(field, byeFor(index));
  await director.revokeBye(field, byeFor(1));
  await players[2].withdrawEntrant(field);
  const round = await field.start(1);
  expect([field.boards(round), round.bye]).toEqual(['2-4', players[4].id]);
  expect(await field.column('points')).toEqual([0, 0, 0, 0, 0]);
  await field.resign(round);
  await rig.settle();
  expect(await field.column('points')).toEqual([0.5, 1, 0, 0, 1]);

  await expectRefused(director.grantBye(field, byeFor(1)), 'action-not-allowed', /has been paired/);
  await expectRefused(director.revokeBye(field, byeFor(0)), 'action-not-allowed', /has been paired/);
  await expectRefused(director.grantBye(field, byeFor(1, 4)), 'invalid-request', /the last is 3/);
  await expectRefused(director.grantBye(field, byeFor(2, 2)), 'action-not-allowed', /withdrawn/);
  await expectRefused(director.grantBye(field, { ...byeFor(1, 2), player: 'me' }), 'invalid-request', /^player/);
});

test('a bye goes when its round is cut from the tournament', async () => {
  const field = await fieldOf(rig, 1);
  for (const round of [2, 3]) await field.director.grantBye(field, { player: field.players[0].id, round, points: 0 });
  await field.director.updateTournament(field, { rounds: 2 });
  expect(await field.column('byes')).toEqual([[{ round: 2, points: 0 }]]);
});

test('a player who is deleted before their game exists loses it, and holds up no round', async () => {
  const field = await fieldOf(rig, 2, { rounds: 1 });
  await rig.settle();
  await field.director.pairRound(field, 1);
  await field.players[0].deletePlayer();
  await rig.settle();
  expect([(await field.read()).status, await field.column('points')]).toEqual(['finished', [0, 1]]);
});

test('a suspended player is withdrawn, and may come back afterwards', async () => {
  const field = await fieldOf(rig, 2);
  const [player] = field.players;
  await rig.admin.updatePlayer(player.id, { suspended: true });
  await expectRefused(rig.admin.enterTournament(field, player.id), 'suspended');
  await rig.admin.updatePlayer(player.id, { suspended: false });
  expect(await field.column('withdrawn')).toEqual([true, false]);
  expect((await player.enterTournament(field)).withdrawn).toBe(false);
});

test('a deleted player keeps their points and leaves no name, in a finished tournament too', async () => {
  const field = await fieldOf(rig, 2, { rounds: 1 });
  const [winner] = field.players;
  await winner.updatePlayer('me', { name: 'A leaver' });
  await field.play(1);
  await winner.deletePlayer();
  await rig.settle();
  expect((await rig.api.standings(field).all())[0]).toMatchObject({ name: null, points: 1, withdrawn: false });
  expect(await rig.api.tournamentRecord(field)).toContain('Deleted player');
  const { items } = await readTable(rig);
  expect(JSON.stringify(items)).not.toContain('A leaver');
  expect(items.filter(({ pk, sk }) => pk.endsWith(winner.id) && sk !== '-')).toEqual([]);
});

test('the tournament of a deleted director goes on under the admin', async () => {
  const field = await fieldOf(rig, 4);
  await field.play(1);
  await field.director.deletePlayer();
  expect(await field.read()).toMatchObject({ director: null, status: 'running' });
  expect((await rig.admin.pairRound(field, 2)).games).toHaveLength(2);
});
