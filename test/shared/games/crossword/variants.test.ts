import { describe, expect, test } from 'vitest';
import { analyseCrossword, checkConformance, crossword, replayCrossword } from '../../../../shared/index.ts';
import { tileSet } from '../../../../shared/words/tiles.ts';
import { accepted, bundled, lexiconsFrom, refusal } from '../../words/fixtures.ts';
import { AFTERWARDS, plain, SPECTATOR, seatedAt, Table, tilesOf } from './table.ts';

const LARGE = { layout: 'large', distribution: 'large' } as const;
const HOUSE = {
  layout: ['Q..d..T', '.t...D.', '..q...d', 'D.d.tq.', '...T..Q', '.d..D..', 't..q..D'],
  distribution: tilesOf('A2=1 E9=1 H1=4 R1=1 S1=1 T2=1 Z1=30 ?1=0'),
  rackSize: 5,
  bingoBonus: 20,
};
const TEN_TILES = { rackSize: 5, distribution: tilesOf('A2=1 E2=1 H1=4 R1=1 S1=1 T2=1 Z1=30') };

const setUp = (options, seats = 2) => crossword.setUp(options, { ...new Table().world, seats });
const stored = (options) => JSON.parse(JSON.stringify(accepted(setUp(options))));

describe('the setup', () => {
  test('of a standard game holds no more than it must, even with the defaults spelled out', () => {
    const setup = stored(crossword.showOptions(stored({})));
    expect(Object.keys(setup)).toEqual(['tiles', 'lexicon', 'challenge', 'endRack', 'deal']);
    expect([setup.deal.length, crossword.storageFormat(setup)]).toEqual([14, 1]);
  });

  test.each([
    { layout: 'large' },
    { distribution: 'large' },
    { rackSize: 8 },
    { bingoBonus: 0 },
    { hints: false },
    HOUSE,
  ])('needs format 2, and shows options that can be sent back (%#)', (options) => {
    const setup = stored(options);
    const shown = crossword.showOptions(setup);
    expect([crossword.storageFormat(setup), shown]).toMatchObject([2, options]);
    expect(stored(crossword.schemas.options.parse(shown))).toEqual(setup);
  });

  test('is not taken for a fixed bag when the racks hold every tile', () => {
    const setup = stored(TEN_TILES);
    const { racks } = crossword.view(crossword.start(setup, 2), AFTERWARDS);
    expect(crossword.showOptions(setup)).not.toHaveProperty('fixedBag');
    expect(racks.flat().sort().join('')).toBe('AAEEHRSTTZ');
  });

  test('takes the largest bag of the longest tiles', () => {
    const options = { tiles: 'ca', distribution: tilesOf('L·L250=10'), bag: '[L·L] '.repeat(250) };
    expect(crossword.start(stored(options), 2).bag).toEqual(Array(236).fill('L·L'));
  });

  test.each([
    [{ layout: 'huge' }, /options.layout.*"huge"/],
    ...[3, 6, 23].map((size) => [{ layout: plain(size) }, new RegExp(`layout.*not ${size}$`)]),
    [{ layout: plain(5).with(2, '..x..') }, /row 3.*has "x"/],
    [{ layout: plain(5).with(3, '....') }, /row 4.*5 squares, not 4/],
    [{ distribution: tilesOf('E20=1 Ñ1=8') }, /"Ñ" is no English/],
    [{ distribution: tilesOf('e20=1') }, /"e".*capitals/],
    [{ distribution: tilesOf('E200=1 A51=1') }, /250 tiles, not 251/],
    [{ distribution: tilesOf('E13=1') }, /13 tiles.*need 14/],
    [{ distribution: tilesOf('E20=100') }, /points of E.*not 100/],
    [{ distribution: { E: { count: 20.5, points: 1 } } }, /count of E.*not 20.5/],
    [{ distribution: tilesOf('E20=1 ?5=0') }, /count of \?.*not 5/],
    [{ distribution: tilesOf('E20=1 ?2=1') }, /blank.*not 1/],
    [{ distribution: 'large', tiles: 'pl' }, /English tiles, not Polish/],
    [{ distribution: 'large', bag: tileSet('en').bag.join('') }, /bag.*200/],
    [{ rackSize: 10 }, /rackSize.*5 to 9/],
    [{ bingoBonus: -1 }, /bingoBonus.*0 to 999/],
  ])('refuses a wrong option, and names it (%#)', (options, detail) => {
    expect(setUp(options)).toMatchObject(refusal('invalid-request', detail));
  });
});

describe('the large game', () => {
  const opened = () => new Table({ ...LARGE, challenge: 'double', first: 'JUKEBOX EEEEEEE FORWAVE QUICKLY' });

  test('runs from its centre to its edge', () => {
    const table = opened();
    expect(table.judge('8D JUKEBOX')).toMatchObject({ code: 'misses-start', square: 'K11' });
    expect(table.judge('22A JUKEBOX')).toMatchObject(refusal('off-board', /A1 to U21/));
    table.play('11H JUKEBOX', '-', '11N .FORWAVE', '-', 'U11 .QUICKLY');
    expect(table.steps.map((step) => crossword.describe(step, SPECTATOR).score)).toEqual([104, 0, 194, 0, 140]);
  });

  test('has two hundred tiles, with the English points', () => {
    const { unseen, values } = crossword.view(opened().state, SPECTATOR);
    expect([unseen.length, values]).toEqual([200, crossword.view(new Table().state, SPECTATOR).values]);
  });

  test('is recorded under the names that Macondo has for it, or replayed under ours', () => {
    const record = opened().play('11H JUKEBOX', '-', '11N .FORWAVE').record();
    const bare = record.replace('#board-layout SuperCrosswordGame\n#tile-distribution english_super\n', '');
    expect(accepted(replayCrossword(record))).toMatchObject({
      players: [{ score: 298 }, { score: 0 }],
      mismatches: [],
    });
    expect(accepted(replayCrossword(bare, LARGE)).mismatches).toEqual([]);
    expect(replayCrossword(bare)).toMatchObject(refusal('unreadable-file', /off the board/));
    expect(replayCrossword(record, { rackSize: 4 })).toMatchObject(refusal('invalid-request', /rackSize/));
  });

  test('is analysed from CGP that names it', () => {
    const cgp = `${Array(21).fill(21).join('/')} AX???/ 0/0 0 bdn SuperCrosswordGame; ld english_super;`;
    expect(accepted(analyseCrossword({ cgp }, lexiconsFrom('ax'))).moves[0]).toEqual({ move: '11K AX', score: 18 });
  });
});

describe('house rules', () => {
  const opened = () => new Table({ ...HOUSE, first: 'HEART ZA?ST' });

  test('decide the squares, the points and the bonus', () => {
    const table = opened();
    expect(table.judge('4D HEART')).toMatchObject(refusal('off-board'));
    expect(table.play('4B HEART').last().message).toMatch(/34 points: HEART 14 and 20 for using five tiles$/);
    expect(table.judge('C3 Z.DS').ok).toBe(true);
    expect(table.play('C3 Z.dS').scores).toEqual([34, 122]);
  });

  test('show in the view, the text board and the picture', () => {
    const { state } = opened().play('4B HEART');
    expect(crossword.view(state, SPECTATOR)).toMatchObject({ layout: HOUSE.layout, values: { Z: 30, D: 0 } });
    expect(crossword.board(state, SPECTATOR).split('\n').slice(0, 5)).toEqual([
      `   A B C D E F G`,
      ` 1 ~ . . ' . . =`,
      ` 2 . " . . . - .`,
      ` 3 . . ^ . . . '`,
      ` 4 - H E A R T .`,
    ]);
    const labels = crossword.picture(opened().state).match(/(?<=>)(4[LW]|★|[G-I])(?=<)/g);
    expect(labels.join(' ')).toBe('G 4W 4L ★ 4L 4W 4L');
  });

  test("let a rack be exchanged with a rack's worth in the bag", () => {
    const exchange = (rackSize, tiles) => new Table({ rackSize, distribution: tilesOf(tiles) }).judge('-E');
    expect(exchange(5, 'E15=1').ok).toBe(true);
    expect(exchange(9, 'E26=1')).toMatchObject(refusal('bag-too-small', /needs 9.*holds 8/));
  });

  test('are read back from a record, at their largest', () => {
    const layout = Array(21).fill('Q'.repeat(21));
    const table = new Table({ layout, distribution: tilesOf('E18=99'), rackSize: 9, challenge: 'single' });
    const { players, mismatches } = accepted(replayCrossword(table.play('11K EEEEEEEEE').record()));
    expect([players[0].score, mismatches]).toEqual([9 * 99 * 4 ** 9 + 50, []]);
  });

  test('hold in an analysis, which takes no tile that they lack', () => {
    const analyse = (rack) => analyseCrossword({ ...HOUSE, board: plain(7), rack, limit: 1 }, lexiconsFrom('hazes'));
    expect(accepted(analyse('HAZES'))).toEqual({ count: 6, moves: [{ move: '4A HAZES', score: 158 }] });
    expect(analyse('HAZED')).toMatchObject(refusal('invalid-position', /"D" has no tile/));
    expect(analyse('HAZERS')).toMatchObject(refusal('invalid-position', /1 to 5/));
  });

  test('keep the contract', async () => {
    const options = { ...HOUSE, distribution: 'standard', lexicon: 'en-common' };
    await expect(checkConformance(crossword, { options, games: 1, lexicons: bundled })).resolves.toBeUndefined();
  });
});

describe('hints', () => {
  test('can be switched off', () => {
    const { state, world } = new Table({ hints: false });
    expect(crossword.legalMoves(state, world)).toEqual([]);
  });

  const fourBlanks = { ...LARGE, rackSize: 9 };

  test('stop at the best 50,000, which an analysis counts past', () => {
    const { state, world } = new Table({ ...fourBlanks, first: '????AERST', lexicon: 'en-common' });
    const hints = crossword.legalMoves(state, world);
    const question = { ...fourBlanks, board: plain(21), rack: '????AERST', lexicon: 'en-common' };
    const { count, moves } = accepted(analyseCrossword(question, bundled));
    expect([hints.length, count > hints.length, hints.slice(0, 20)]).toEqual([50_000, true, moves]);
  });

  test('an analysis of millions of placements is given up', () => {
    const board = plain(21).map((row, index) =>
      index % 2 ? row : '....E'.repeat(5).slice(index % 5, (index % 5) + 21),
    );
    expect(analyseCrossword({ ...fourBlanks, board, rack: '????AIRST' }, bundled)).toMatchObject(
      refusal('too-large', /5,000,000/),
    );
  });
});

test('the unseen tiles are all but those on the board and on the racks that the viewer sees', () => {
  const table = new Table({ ...HOUSE, first: 'HEART ZA?ST EEEEE' });
  const unseen = (viewer) => crossword.view(table.state, viewer).unseen.join('');
  expect(unseen({ ...SPECTATOR, waiting: true })).toBe('?AAEEEEEEEEEHRSTTZ');
  table.play('4B HEART');
  expect([SPECTATOR, seatedAt(0), seatedAt(1), AFTERWARDS].map(unseen)).toEqual([
    '?AEEEEEEEESTZ',
    '?AEEESTZ',
    'EEEEEEEE',
    'EEE',
  ]);
});

describe('a solo game', () => {
  test('ends with no winner, and its record reads back', () => {
    const distribution = tilesOf('A1=1 E1=1 H1=4 R1=1 S1=1 T1=1');
    const table = new Table({ seats: 1, rackSize: 5, distribution, first: 'HEARTS' }).play('8D HEART', '8D HEARTS');
    expect([table.result, table.scores]).toEqual([{ winners: [], reason: 'went-out' }, [83]]);
    expect(table.last().message).toMatch(/went out. The game is over, with the score at 83$/);
    expect(accepted(replayCrossword(table.record())).players).toMatchObject([{ nick: 'ann', score: 83 }]);
  });

  test('has nobody to challenge', () => {
    expect(setUp({ challenge: 'double' }, 1)).toMatchObject(refusal('invalid-request', /challenge must be void/));
  });
});

describe('overtime', () => {
  const stalled = () => new Table({ first: 'AAAAAAA EEEEEEK' }).play(...Array(6).fill('-'));

  test('costs ten points for each minute begun', () => {
    const charged = (ms) => crossword.view(stalled().chargeOvertime(ms, 0).state, SPECTATOR).adjustments;
    expect([1, 60_000, 60_001].map((ms) => charged(ms)[0])).toEqual([-17, -17, -27]);
    expect(crossword.chargeOvertime(stalled().state, [0, 0])).toBeNull();
  });

  test('can change the winner, and is recorded after the racks', () => {
    const table = stalled();
    expect(table.result.winners).toEqual([0]);
    table.chargeOvertime(1, 0);
    expect([table.result, crossword.scores(table.state)]).toEqual([
      { winners: [1], reason: 'scoreless-turns' },
      [-17, -11],
    ]);
    expect(table.last().message).toBe(
      'Player 1 loses 10 points for overtime. Player 2 wins, with the scores at -17 and -11',
    );
    expect(table.record().trim().split('\n').slice(-3)).toEqual([
      '>ann: AAAAAAA (AAAAAAA) -7 -7',
      '>bob: EEEEEEK (EEEEEEK) -11 -11',
      '>ann: AAAAAAA (time) -10 -17',
    ]);
  });

  test('names no winner in a match that was ended from outside', () => {
    const table = new Table({ ...TEN_TILES, challenge: 'single', first: 'HEART' }).play('8D HEART');
    table.conclude().chargeOvertime(1, 61_000);
    expect([table.result, table.scores]).toEqual([null, [98, -54]]);
    expect(accepted(replayCrossword(table.record())).players.map(({ score }) => score)).toEqual([98, -54]);
    expect(new Table().chargeOvertime(0, 1).last().message).toMatch(/^Player 2 loses 10 points for overtime, with/);
  });
});
