import { describe, expect, test } from 'vitest';
import { packMatch } from '../../functions/features/matches/store/format.ts';
import { readMatch, writeMatch } from '../../functions/features/matches/store/matches.ts';
import { accept } from '../../shared/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { alternate, DAY, ME, MINUTE, refusal } from '../support/rig.ts';
import { useRig } from '../support/use-rig.ts';

/** A game that never ends, whose moves are stored as they were typed. */
const chatter = {
  kind: 'chatter',
  seats: { min: 2, max: 2 },
  start: () => 0,
  judge: (_, text) => accept(text),
  apply: (count) => count + 1,
  turn: (count) => count % 2,
  result: () => null,
  view: (count) => ({ count }),
  describe: () => ({ move: '', message: 'Said' }),
  board: String,
};

const limitReached = async (promise, limit) =>
  expect(await refusal(promise)).toMatchObject({
    status: 409,
    code: 'limit-reached',
    message: expect.stringContaining(`${limit}`),
  });

describe('what can grow', () => {
  const rig = useRig({ games: [chatter] });

  /** Stores a chess game of this many plies, each after the longest wait, by repeating its first four. */
  async function chessOf(plies) {
    const [game, ...players] = await rig.pair('chess', { clock: { perMoveSeconds: LIMITS.clockSeconds } });
    await alternate(game, players, 'Nf3 Nf6 Ng1 Ng8');
    const stored = await readMatch(rig.table, game.id);
    const [join, start, ...shuffle] = stored.match.log;
    const moves = Array.from({ length: plies }, (_, ply) => ({
      ...shuffle[ply % 4],
      at: start.at + (ply + 1) * 29 * DAY,
    }));
    const match = { ...stored.match, log: [join, start, ...moves] };
    await writeMatch(rig.table, { ...stored, match });
    rig.now = moves.at(-1).at;
    return { game, players, bytes: packMatch(match).length };
  }

  test('a game as long as the longest legal game of chess fits its item, and can be read, exported and resigned', async () => {
    const { game, players, bytes } = await chessOf(17_697);
    expect(bytes).toBeLessThan(LIMITS.matchBytes / 2);
    expect((await players[1].act(game, 'resign')).game).toMatchObject({
      moveCount: 17_697,
      result: { reason: 'resignation' },
    });
    expect((await rig.admin.exportGames().all()).at(-1).moves).toHaveLength(17_697);
  });

  test('a game that fills its log ends drawn', async () => {
    const { game, players } = await chessOf(LIMITS.logEntries - 4);
    expect((await players[0].move(game, 'e4')).game.status).toBe('active');
    expect((await players[1].move(game, 'e5')).game.result).toEqual({ winners: [], reason: 'move-limit' });
  });

  test('so does one whose moves fill its item', async () => {
    let [game, ...players] = await rig.pair('chatter');
    while (game.status === 'active') game = await alternate(game, players, 'x'.repeat(40_000));
    expect([game.moveCount, game.result]).toEqual([9, { winners: [], reason: 'move-limit' }]);
  });

  /** A millisecond apart, since dynalite may confuse two rows that have the same index key. */
  async function repeat(times, create) {
    const made = [];
    for (; made.length < times; rig.now++) made.push(await create());
    return made;
  }

  test("unanswered invitations are limited, and do not use up the guest's own games", async () => {
    const [host, guest] = [await rig.signUp(), await rig.signUp()];
    const invite = () => host.createGame({ kind: 'chess', seats: [ME, { player: guest.id }] });
    const [first] = await repeat(LIMITS.invitationsPerPlayer, invite);
    await rig.settle();
    await limitReached(invite(), LIMITS.invitationsPerPlayer);
    await guest.join(first);
    await rig.settle();
    expect((await invite()).status).toBe('waiting');
  });

  test('unfinished games are limited', async () => {
    const [me, host] = [await rig.signUp(), await rig.signUp()];
    const create = () => me.createGame({ kind: 'shortcut', seats: [ME] });
    const [first] = await repeat(LIMITS.gamesPerPlayer, create);
    await rig.settle();
    await limitReached(create(), LIMITS.gamesPerPlayer);
    await limitReached(
      me.join(await host.createGame({ kind: 'chess', seats: [ME, { open: true }] })),
      LIMITS.gamesPerPlayer,
    );
    await me.move(first, 'quit');
    await rig.settle();
    expect((await create()).status).toBe('active');
  });

  test('webhooks are limited', async () => {
    const me = await rig.signUp();
    const create = () => me.createWebhook('https://hooks.example/in');
    await Promise.all(Array.from({ length: LIMITS.webhooksPerPlayer }, create));
    await limitReached(create(), LIMITS.webhooksPerPlayer);
  });
});

describe('with a rate limit', () => {
  const rig = useRig({ settings: { REQUESTS_PER_MINUTE: '2' } });

  test('one player is told when to come back, and the others go on', async () => {
    const [eager, other] = [await rig.signUp(), await rig.signUp()];
    await Promise.all([eager.getPlayer(), eager.getPlayer()]);
    expect(await refusal(eager.getPlayer())).toMatchObject({
      status: 429,
      code: 'rate-limited',
      retryAfterSeconds: 60,
    });
    expect((await other.getPlayer()).id).toBe(other.id);
    rig.now += MINUTE;
    expect((await eager.getPlayer()).id).toBe(eager.id);
  });
});
