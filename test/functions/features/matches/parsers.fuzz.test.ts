import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packMatch, unpackMatch } from '../../../../functions/features/matches/store/format.ts';
import { matchFrom, matchKey } from '../../../../functions/features/matches/store/matches.ts';
import { accountFrom } from '../../../../functions/platform/auth/accounts.ts';
import { writeCursor } from '../../../../functions/platform/http/paging.ts';
import { alternate, ME } from '../../../support/rig.ts';
import { useRig } from '../../../support/use-rig.ts';

const rig = useRig();
const runs = Number(process.env.FUZZ_RUNS ?? 100);
const settings = { numRuns: runs, seed: Number(process.env.FUZZ_SEED ?? 1) };
const throughHandlers = { ...settings, numRuns: Math.min(runs, 3000) };

async function storedGame() {
  const [game, ...players] = await rig.pair('chess', { clock: { perMoveSeconds: 60 } });
  await alternate(game, players, 'e4 e5 Nf3');
  return (await rig.table.get([matchKey(game.id)]))[0];
}

function damageIn(read) {
  try {
    read();
    return 'none';
  } catch (error) {
    return error.message;
  }
}

test('any log is unpacked as it was packed', async () => {
  const { match } = matchFrom(await storedGame());
  const detail = fc.oneof(fc.integer(), fc.string({ unit: 'grapheme' }), fc.array(fc.nat()), fc.constant(null));
  const entry = fc.record({ type: fc.constantFrom('move', 'offer', 'abort'), seat: fc.nat(15), at: fc.nat(), detail });
  fc.assert(
    fc.property(fc.array(entry), fc.dictionary(fc.string(), fc.string()), (log, metadata) => {
      const changed = { ...match, log, metadata };
      expect(unpackMatch(match.id, packMatch(changed))).toEqual(changed);
    }),
    settings,
  );
});

test('a damaged item opens, or is named as damaged', async () => {
  const item = await storedGame();
  const edits = fc.array(fc.tuple(fc.nat(item.data.length - 1), fc.nat(255)), { maxLength: 4 });
  fc.assert(
    fc.property(edits, fc.nat(item.data.length * 2), fc.string(), (changes, length, text) => {
      const data = Uint8Array.from(item.data.subarray(0, length));
      for (const [index, byte] of changes) data[index] = byte;
      const verdicts = [
        damageIn(() => matchFrom({ ...item, data })),
        damageIn(() => accountFrom({ ...item, data: text })),
      ];
      for (const verdict of verdicts) expect(verdict).toMatch(/^none$|^The stored item \S+ is damaged/);
    }),
    settings,
  );
});

test('any cursor gives a page or a refusal that names it', async () => {
  const me = await rig.signUp();
  const part = fc.oneof(
    fc.string(),
    fc.constantFrom('lobby', 'games', `P#${me.id}`, `live#${me.id}`, 'G#0', 'chess#', '-'),
  );
  const cursor = fc.oneof(
    fc.string(),
    fc.oneof(fc.jsonValue(), fc.array(part, { minLength: 4, maxLength: 4 })).map(writeCursor),
  );
  const list = fc.constantFrom(
    '/v1/games?kind=chess&',
    '/v1/players/me/games?',
    '/v1/players/me/games?turn=mine&',
    '/v1/webhooks?',
  );
  const forged = fc
    .tuple(part, part, part)
    .map((rest) => writeCursor([`P#${me.id}`, `G#${rest[0]}`, ...rest.slice(1)]));
  await fc.assert(
    fc.asyncProperty(list, fc.oneof(cursor, forged), async (path, text) => {
      const { status, json } = await rig.request('GET', `${path}cursor=${encodeURIComponent(text)}`, {
        token: me.token,
      });
      if (status !== 200) expect(json).toMatchObject({ status: 400, detail: expect.stringMatching(/^cursor/) });
    }),
    throughHandlers,
  );
});

test('any new game, and any Shortcut move, is made or refused', async () => {
  const me = await rig.signUp();
  const field = fc.constantFrom(
    'hand',
    'handSize',
    'multipliers',
    'lexicon',
    'fen',
    'chess960',
    'tiles',
    'bag',
    'challenge',
  );
  const terms = fc.record({
    kind: fc.constantFrom('shortcut', 'chess', 'crossword'),
    options: fc.dictionary(field, fc.jsonValue(), { maxKeys: 2 }),
  });
  const game = await me.createGame({ kind: 'shortcut', seats: [ME] });
  await fc.assert(
    fc.asyncProperty(
      terms,
      fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^-?\d{1,12} ?[a-z]{0,9}$/)),
      async (body, move) => {
        const seats = body.kind === 'shortcut' ? [ME] : [ME, ME];
        const created = await rig.request('POST', '/v1/games', { token: me.token, body: { ...body, seats } });
        const played = await rig.request('POST', `/v1/games/${game.id}/moves?dryRun=true`, {
          token: me.token,
          body: { move },
        });
        expect([201, 400, 422]).toContain(created.status);
        expect([200, 422]).toContain(played.status);
      },
    ),
    throughHandlers,
  );
});
