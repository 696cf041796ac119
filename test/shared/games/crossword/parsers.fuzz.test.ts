import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyseCrossword, crossword, replayCrossword } from '../../../../shared/games/crossword/index.ts';
import { TILE_SET_NAMES } from '../../../../shared/words/tiles.ts';
import { accepted, bundled, FUZZ, refusal } from '../../words/fixtures.ts';
import { SPECTATOR, Table } from './table.ts';

const scrap = fc.oneof(
  fc.constantFrom(...'AEHOaeho0189 .-+?()[]/:>#\nßñ', '', '15', '[CH]', '--', '(time)', '#player1 '),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** One of these texts with a few of its characters replaced, so that it gets far into the parser. */
const damaged = (texts: readonly string[]) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(), fc.nat(3), scrap), { maxLength: 4 }))
    .map(([text, edits]) =>
      edits.reduce((whole, [place, cut, added]) => {
        const at = place % (whole.length + 1);
        return whole.slice(0, at) + added + whole.slice(at + cut);
      }, text),
    );

test('any text is a move that applies and can be told, or is refused', () => {
  const moves = damaged(['I6 ZaS', '8D (JOINT)S', '8D .....S', 'O15 E', '-QZ?', 'pass', 'challenge', '']);
  const property = fc.property(
    moves,
    fc.constantFrom('en', 'es'),
    fc.constantFrom('void', 'double'),
    (text, tiles, challenge) => {
      const table = new Table({ tiles, challenge, lexicon: 'en-common', first: 'JOINTAB SEQZRL?' }).play('8D JOINT');
      const verdict = table.judge(text);
      if (!verdict.ok) return void expect(verdict.detail).toMatch(/^.{10,300}$/s);
      const { move } = table.apply(verdict.value).last({ seats: [1], over: false });
      const { board, scores } = crossword.view(table.state, SPECTATOR);
      table.state = table.steps.at(-1)!.before;
      expect(crossword.view(table.play(move).state, SPECTATOR)).toMatchObject({ board, scores });
    },
  );
  fc.assert(property, FUZZ);
});

test('any file is a record whose scores add up, or is refused', () => {
  const records = (['five-point', 'double'] as const).map((challenge) =>
    new Table({ challenge, seats: 3 }).playOut().record(),
  );
  const file = fc.oneof({ arbitrary: damaged(records), weight: 5 }, { arbitrary: fc.uint8Array(), weight: 1 });
  const property = fc.property(file, fc.constantFrom('en', 'en', 'es'), (file, tiles) => {
    const replay = replayCrossword(file, { tiles, steps: true });
    if (!replay.ok) return void expect(replay).toMatchObject(refusal('unreadable-file'));
    const sum = (items: readonly { score: number }[]) => items.reduce((total, { score }) => total + score, 0);
    expect(sum(replay.value.players) - sum(replay.value.events)).toBe(0);
  });
  fc.assert(property, FUZZ);
});

const ANNOTATED = `#player1 Ann_Lee Ann Lee
#player2 bob Bob
>Ann_Lee: ABIJNOT  8d  JOINT  +40  40  no hooks
#note A fair start,
though >Ann_Lee: ABIJNOT 8H JOINT +26 26 is safer.
>Ann_Lee:  (challenge) +5 45
>bob: IIIU -4 +0 0
>Ann_Lee: -AB +0 45
>bob: ?SZ I6 ZaS +24 24
>bob: ?SZ -- -24 0
#note
>Ann_Lee: EIMT - +0 45
>bob: S 8D .....S +13 13
>bob: (EIMT) +12 25
>Ann_Lee: EIMT (EIMT) -6 39
>Ann_Lee: EIMT (time) -10 29`;

test('with one character damaged, a record loses no event unless it is refused', () => {
  const records = [
    ANNOTATED,
    ANNOTATED.replace(/though.*\n/, '').replaceAll('Ann_Lee', 'bob'),
    ANNOTATED.replace(/^#player.*\n/gm, '').replaceAll('\n', '\r\n'),
    new Table({ challenge: 'five-point', endRack: 'double' }).playOut().record(),
    new Table({ challenge: 'double', seats: 3, seed: 2 }).playOut().record(SPECTATOR),
  ];
  const counts = new Map(records.map((record) => [record, accepted(replayCrossword(record)).events.length]));
  const character = fc.constantFrom('', ...'>#: \n\t+-()0xQ;\u200b\ufffd');
  const property = fc.property(
    fc.constantFrom(...records),
    fc.nat(),
    fc.nat(1),
    character,
    (record, place, cut, added) => {
      const at = place % record.length;
      const replay = replayCrossword(record.slice(0, at) + added + record.slice(at + cut));
      if (replay.ok) expect(replay.value.events.length).toBeGreaterThanOrEqual(counts.get(record));
      else expect(replay).toMatchObject(refusal('unreadable-file', /^Line \d+|tiles/));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 3_000 });
});

test('any text is a position with moves in order, or is refused', () => {
  const cgp = damaged(['15/15/15/15/15/15/8Z6/3JOInTS6/15/15/15/15/15/15/A13B SEAL?/ABC 0/38 0 ld english;']);
  const property = fc.property(cgp, fc.option(fc.constantFrom(...TILE_SET_NAMES), { nil: undefined }), (cgp, tiles) => {
    const analysis = analyseCrossword({ cgp, tiles, lexicon: 'en-common' }, bundled);
    if (!analysis.ok) return void expect(analysis).toMatchObject(refusal('invalid-position'));
    const scores = analysis.value.moves.map(({ score }) => score);
    expect(scores).toEqual(scores.filter(Number.isInteger).sort((one, other) => other - one));
  });
  fc.assert(property, FUZZ);
});
