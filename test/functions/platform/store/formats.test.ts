import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import sealedBids from '../../../../examples/sealed-bids.ts';
import { socketEvent } from '../../../../infra/local/events.ts';
import { ask, TABLE_NAME } from '../../../../infra/local/store.ts';
import { DAY, ME } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

describe.each([1, 2])('a table written in format %i', (format) => {
  const { items, now, tokens, ticket, games, club, replies } = JSON.parse(
    readFileSync(`test/fixtures/format-${format}.json`, 'utf8'),
    // Format 1's code showed the racks of a waiting game, which was a fault.
    (_, value) =>
      format === 1 && value?.status === 'waiting'
        ? { ...value, state: { ...value.state, racks: [null, null] } }
        : value,
  );
  const rig = useRig({ games: [sealedBids] });
  const player = (index) => rig.api.withToken(tokens[index]);

  beforeAll(async () => {
    rig.now = now;
    for (const Item of items) await ask(rig.store, 'PutItem', { TableName: TABLE_NAME, Item });
  });

  test('gives the replies that it gave then', async () => {
    for (const { path, token, reply } of replies)
      expect((await rig.request('GET', path, { token })).json, path).toMatchObject(reply);
  });

  test('remembers its idempotency keys and external ids', async () => {
    const created = await player(0).createGame(
      { kind: 'crossword', seats: [ME, ME] },
      { idempotencyKey: 'whole crossword' },
    );
    expect(created.id).toBe(games['whole crossword']);
    expect((await player(1).move(games.chess, 'h5', { idempotencyKey: 'h5' })).game.moveCount).toBe(16);
    expect(await rig.admin.ensurePlayer('chat:1', 'member')).not.toHaveProperty('token');
  });

  test('is played on, and heard by its sockets', async () => {
    expect(await rig.handlers.socket(socketEvent('$connect', 'later', ticket))).toEqual({ statusCode: 200 });
    await player(0).move(games.crossword, (await player(0).legalMoves(games.crossword).page()).items[0].move);
    await rig.settle();
    expect(rig.pushes.map(({ connection }) => connection).sort()).toEqual(['connection', 'later']);
  });

  if (format >= 2)
    test('keeps a sealed bid, and its spectator', async () => {
      const { move } = (await player(0).legalMoves(games['sealed bids']).page()).items[0];
      expect((await player(0).move(games['sealed bids'], move, { version: 2 })).game.toMove).toEqual([0, 1]);
      await rig.settle();
      expect(rig.pushes.map(({ connection }) => connection)).toContain('spectator');
    });

  if (format >= 2)
    test('pairs its waiting seek, and the next round of its tournament', async () => {
      const newcomer = await rig.signUp('newcomer');
      expect(await newcomer.seek({ kind: 'crossword' })).toMatchObject({ id: club.seek, status: 'active' });
      expect((await rig.api.withToken(club.token).pairRound(club.tournament, 2)).games).toHaveLength(1);
    });

  test('has its ended games listed by their ending, once the backfill has run', async () => {
    await rig.pass(0);
    const ended = (await player(0).myGames().all()).filter(({ status }) => ['finished', 'aborted'].includes(status));
    const listed = await player(0).myGames({ over: true }).all();
    expect(listed.map(({ id }) => id).sort()).toEqual(ended.map(({ id }) => id).sort());
    expect(listed.map(({ updatedAt }) => updatedAt)).toEqual(
      ended
        .map(({ updatedAt }) => updatedAt)
        .sort()
        .reverse(),
    );
    expect(listed.length).toBeGreaterThan(4);
  });

  test('is woken when its time comes', async () => {
    await rig.pass(31 * DAY);
    const finished = await player(0).myGames({ status: 'finished' }).all();
    expect(finished.find(({ id }) => id === games.chess).result).toEqual({ winners: [1], reason: 'timeout' });
  });
});
