import { describe, expect, test } from 'vitest';
import { bagWith } from '../../../client/web/bag.ts';
import { SECOND } from '../../../support/rig.ts';
import { SWISS } from '../../../support/tournaments.ts';
import { useRig } from '../../../support/use-rig.ts';
import { expectRefused, fieldOf, ROUND_ROBIN } from './field.ts';

describe('creating', () => {
  const rig = useRig();

  test.each([
    [{ rounds: undefined }, /^rounds: a Swiss/],
    [{ rounds: 31 }, /^rounds/],
    [{ cycles: 2 }, /^cycles/],
    [{ system: 'round-robin' }, /^rounds/],
    [{ name: 'Two\nlines' }, /^name/],
    [{ kind: 'go' }, /^kind: there is no game/],
    [{ kind: 'shortcut' }, /^kind: .* for two/],
    [{ options: { fen: 'nonsense' } }, /./],
    [{ kind: 'crossword', options: { lexicon: 'none' } }, /lexicon/],
    [{ clock: { initialSeconds: 60, incrementSeconds: 0, overtimeSeconds: 60 } }, /^clock/],
    [{ visibility: 'private' }, /^visibility/],
    [{ tieBreaks: ['wins', 'wins'] }, /^tieBreaks: .* once/],
    [{ tieBreaks: ['spread'] }, /^tieBreaks: chess has no scores/],
    [{ ...ROUND_ROBIN, tieBreaks: ['buchholz'] }, /^tieBreaks: Buchholz/],
    [{ rated: true, options: { chess960: 1 } }, /^rated/],
    [{ director: 'k7c2m9x4t1r8w5e3n6qa' }, /^director: there is no player/],
  ])('%j is refused', (terms, detail) =>
    expectRefused(rig.admin.createTournament({ ...SWISS, ...terms }), expect.stringMatching(/^invalid-/), detail),
  );

  test('only the admin makes one rated, or names its director', async () => {
    const [me, other] = [await rig.signUp(), await rig.signUp()];
    await expectRefused(me.createTournament({ ...SWISS, rated: true }), 'forbidden');
    await expectRefused(me.createTournament({ ...SWISS, director: other.id }), 'forbidden');
    expect((await me.createTournament({ ...SWISS, director: me.id })).director).toBe(me.id);
    expect((await rig.admin.createTournament({ ...SWISS, director: other.id })).director).toBe(other.id);
    expect((await rig.admin.createTournament(SWISS)).director).toBeNull();
  });

  test('a key makes one tournament, and is refused for other terms', async () => {
    const [me, key] = [await rig.signUp(), { idempotencyKey: 'key' }];
    const made = await Promise.all([1, 2, 3].map(() => me.createTournament(SWISS, key)));
    expect(await me.tournaments({ mine: true }).all()).toEqual([made[0]]);
    expect(made).toEqual([made[0], made[0], made[0]]);
    await expectRefused(me.createTournament({ ...SWISS, rounds: 4 }, key), 'idempotency-key-reused');
  });

  test('a player directs ten, and has room as soon as one ends', async () => {
    const me = await rig.signUp();
    const create = (number) => me.createTournament(SWISS, { idempotencyKey: `key ${number}` });
    for (let number = 1; number <= 10; number++) await create(number);
    await expectRefused(create(11), 'limit-reached', /10 unfinished/);
    await me.cancelTournament(await create(10));
    expect((await create(11)).status).toBe('registering');
  });

  test('a fixed bag is shown to nobody, and other options as they were given', async () => {
    const bag = bagWith('RETAINS');
    const { options } = await rig.admin.createTournament({ ...SWISS, kind: 'crossword', options: { bag } });
    expect([options.fixedBag, options.bag]).toEqual([true, undefined]);
    const shuffled = { options: { chess960: true } };
    expect(await rig.admin.createTournament({ ...SWISS, ...shuffled })).toMatchObject(shuffled);
  });
});

describe('changing', () => {
  const rig = useRig();

  test('lowering the rounds to one that is over finishes it, and may be repeated', async () => {
    const field = await fieldOf(rig, 4);
    await field.play(1);
    await field.play(2);
    const update = (changes) => field.director.updateTournament(field, changes);
    await expectRefused(update({ rounds: 1 }), 'action-not-allowed', /Round 2 has been paired/);
    for (const _ of [1, 2]) expect(await update({ rounds: 2 })).toMatchObject({ status: 'finished', rounds: 2 });
    await expectRefused(update({ rounds: 3 }), 'action-not-allowed', /finished/);
    await expectRefused(field.director.cancelTournament(field), 'action-not-allowed', /finished/);
  });

  test('turning to auto pairs the round that was waiting', async () => {
    const field = await fieldOf(rig, 4);
    await field.play(1);
    await field.director.updateTournament(field, { advance: 'auto', name: 'Renamed' });
    await rig.settle();
    expect(await field.read()).toMatchObject({ round: 2, name: 'Renamed' });
  });

  test('a round robin has no rounds to change', async () => {
    const field = await fieldOf(rig, 0, ROUND_ROBIN);
    await expectRefused(field.director.updateTournament(field, { rounds: 2 }), 'invalid-request', /^rounds/);
  });
});

describe('the list', () => {
  const rig = useRig();

  test('has your own and then the public ones, once each, and no cursor names another', async () => {
    const [me, other] = [await rig.signUp(), await rig.signUp()];
    const made = {};
    for (const name of ['my public', 'my unlisted', 'entered public', 'entered unlisted', 'a public', 'a unlisted']) {
      rig.now += SECOND;
      const [whose, visibility] = name.split(' ');
      made[name] = await (whose === 'my' ? me : other).createTournament({ ...SWISS, name, visibility });
      if (whose === 'entered') await me.enterTournament(made[name]);
    }
    await me.cancelTournament(made['my public']);
    const names = async (caller, query) => (await caller.tournaments(query).all()).map(({ name }) => name);
    const own = ['entered unlisted', 'entered public', 'my unlisted', 'my public'];
    for (const limit of [1, 2, 4, 100]) expect(await names(me, { limit })).toEqual([...own, 'a public']);
    expect(await names(me, { mine: true })).toEqual(own);
    expect(await names(me, { mine: false })).toEqual(['a public']);
    expect(await names(me, { status: 'cancelled' })).toEqual(['my public']);
    expect(await names(me, { kind: 'crossword' })).toEqual([]);
    expect(await names(rig.admin, { limit: 2 })).toHaveLength(6);

    const { token } = await rig.signUp();
    const decoded = (cursor) => Buffer.from(cursor, 'base64url').toString();
    const named = [];
    for (let cursor = ''; cursor !== null; ) {
      cursor = (await rig.request('GET', `/v1/tournaments?limit=1&cursor=${cursor}`, { token })).json.next;
      if (cursor)
        named.push(
          ...Object.keys(made).filter((name) => decoded(JSON.parse(decoded(cursor))[1]).includes(made[name].id)),
        );
    }
    expect(named).toEqual(['a public', 'entered public']);
    expect((await rig.request('GET', '/v1/tournaments?cursor=WzVd', { token })).status).toBe(400);
  });
});
