import { afterAll, expect, test } from 'vitest';
import { pairRound } from '../../../../shared/tournament/pairing.ts';
import { readTrf } from '../../../../shared/tournament/trf/reader.ts';
import { listen } from '../../../support/interleaving.ts';
import { alternate, DAY, MINUTE } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';
import { expectRefused, expectSound, fieldOf, ROUND_ROBIN } from './field.ts';

const rig = useRig();

afterAll(async () => {
  await rig.pass(2 * MINUTE);
  await expectSound(rig);
});

const heardBy = ({ id }, type) => rig.pushes.filter((push) => push.connection === id && push.type === type);

test('each round of a Swiss is what its TRF file would be paired as', async () => {
  const field = await fieldOf(rig, 7, { rounds: 4 });
  for (const round of [1, 2, 3, 4]) {
    const { pairs } = pairRound(readTrf(await rig.api.tournamentRecord(field)).value).value;
    expect(field.boards(await field.play(round))).toBe(pairs.map((pair) => pair.join('-')).join(' '));
  }
  expect((await field.read()).status).toBe('finished');
  await expectRefused(field.director.pairRound(field, 5), 'action-not-allowed', /finished/);
});

test('the next round waits for every game, but not for the background', async () => {
  const field = await fieldOf(rig, 4);
  const pair = (round) => field.director.pairRound(field, round);
  await expectRefused(pair(2), 'action-not-allowed', /next round is 1/);
  await expectRefused(field.round(1), 'not-found');
  const first = await pair(1);
  await expectRefused(pair(2), 'action-not-allowed', /boards 1, 2/);
  await rig.settle();
  await field.resign({ games: first.games.slice(0, 1) });
  await rig.settle();
  await expectRefused(pair(2), 'action-not-allowed', /board 2$/);
  await field.resign({ games: first.games.slice(1) });
  await field.director.act(first.games[0].game, 'adjudicate', { winners: [1] });

  expect(field.boards(await pair(2))).toBe('2-3 4-1');
});

test('a game that the admin aborts is a forfeit for both, who may meet again', async () => {
  const field = await fieldOf(rig, 2, { advance: 'auto' });
  await rig.admin.act((await field.start(1)).games[0].game, 'abort');
  await rig.settle();
  expect((await field.round(1)).games[0]).toMatchObject({ status: 'aborted', result: null });
  expect((await field.column('rounds')).flat()).toMatchObject([
    { kind: 'forfeit', points: 0 },
    { kind: 'forfeit', points: 0 },
  ]);
  expect((await field.read()).round).toBe(2);
});

test('a correction changes the standings of a finished tournament, and its cross-table', async () => {
  const field = await fieldOf(rig, 3, { rounds: 1 });
  const [{ game }] = (await field.play(1)).games;
  await field.director.act(game, 'adjudicate', { winners: [] });
  await rig.settle();
  expect((await field.column('rounds')).flat()).toEqual([
    { kind: 'game', points: 0.5, opponent: 2, seat: 0, game },
    { kind: 'game', points: 0.5, opponent: 1, seat: 1, game },
    { kind: 'bye', points: 1, opponent: null, seat: null, game: null },
  ]);
  expect([await field.column('rank'), (await field.read()).status]).toEqual([[2, 2, 1], 'finished']);
});

test('spread is the difference in scores, and 50 either way in a forfeit', async () => {
  const field = await fieldOf(rig, 4, { kind: 'crossword', rounds: 1, clock: { perMoveSeconds: 30 } });
  const [{ game }] = (await field.start(1)).games;
  const [first, , third] = field.players;
  await first.move(game, (await first.legalMoves(game, { limit: 1 }).page()).items[0].move);
  const [won, lost] = (await third.act(game, 'resign')).game.state.scores;
  await rig.pass(MINUTE);
  expect(won).toBeGreaterThan(lost);
  expect((await field.column('tieBreaks')).map(({ spread }) => spread)).toEqual([won - lost, 50, lost - won, -50]);
});

test('a round that a cancellation cuts short does not count', async () => {
  const field = await fieldOf(rig, 4, { advance: 'auto' });
  await field.play(1);
  await field.resign({ games: (await field.round(2)).games.slice(0, 1) });
  await listen(rig, field.director);
  for (const _ of [1, 2]) await field.director.cancelTournament(field);
  await rig.settle();
  expect((await field.round(2)).games.map(({ status }) => status)).toEqual(['finished', 'aborted']);
  expect([await field.column('points'), (await field.read()).round]).toEqual([[1, 1, 0, 0], 2]);
  expect(heardBy(field.director, 'tournament.finished')).toMatchObject([
    { data: { message: 'Club night is cancelled.' } },
  ]);
});

test('with no legal pairing, the director is told once, and it goes on when somebody enters', async () => {
  const field = await fieldOf(rig, 2, { advance: 'auto' });
  await listen(rig, field.director);
  await field.play(1);
  await rig.pass(DAY);
  const stalled = expect.stringMatching(/Round 2 cannot be paired/);
  expect(await field.read()).toMatchObject({ round: 1, stalled });
  expect(heardBy(field.director, 'tournament.stalled')).toMatchObject([{ data: { message: stalled } }]);
  await expectRefused(field.director.pairRound(field, 2), 'no-pairing');
  await (await rig.signUp()).enterTournament(field);
  await rig.settle();
  expect(await field.read()).toMatchObject({ round: 2, stalled: null });
});

test('each hears of their own game, in an event with every field that a game’s has', async () => {
  const field = await fieldOf(rig, 3, { ...ROUND_ROBIN, advance: 'auto', metadata: { channel: 'general' } });
  const [first, second] = field.players;
  for (const listener of [first, second]) await listen(rig, listener);
  const [{ game: gameId }] = (await field.play(1)).games;
  for (const round of [2, 3]) await field.play(round);

  const [{ data }] = heardBy(second, 'tournament.round');
  expect(data).toMatchObject({
    tournamentId: field.id,
    round: 1,
    gameId,
    mySeats: [0],
    metadata: { channel: 'general' },
  });
  expect(data.message).toBe('Round 1 of Club night is paired. You play Entrant 03 on board 1.');
  expect(heardBy(first, 'tournament.round').map((event) => event.data.round)).toEqual([1, 2, 3]);
  expect(heardBy(first, 'tournament.round')[0].data.message).toMatch(/You have the bye/);
  const [ending] = heardBy(first, 'tournament.finished');
  expect(ending.data).toMatchObject({ version: 0, message: 'Club night is finished. Entrant 01 wins.' });
  expect(Object.keys(ending.data)).toEqual(
    expect.arrayContaining(Object.keys(heardBy(first, 'game.finished')[0].data)),
  );
});

test('a round’s record has its games in the order of their boards, running or not', async () => {
  const field = await fieldOf(rig, 4, { name: 'The "Spring" Open' });
  const round = await field.start(1);
  const [first, , third] = field.players;
  await third.act(await alternate(await first.getGame(round.games[0].game), [first, third], 'e4 e5'), 'resign');
  const { games } = await rig.api.replayChess(await rig.api.roundRecord(field, 1));
  expect(games.map(({ tags, plies }) => [tags.Event, tags.Round, tags.White, tags.Result, plies])).toEqual([
    ['The "Spring" Open', '1', 'Entrant 01', '1-0', 2],
    ['The "Spring" Open', '1', 'Entrant 04', '*', 0],
  ]);
});
