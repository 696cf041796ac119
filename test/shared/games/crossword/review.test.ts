import { describe, expect, test } from 'vitest';
import { crossword } from '../../../../shared/games/crossword/game.ts';
import { positionOf } from '../../../../shared/games/crossword/referee/hints.ts';
import { reviewTurns } from '../../../../shared/games/crossword/review/judge.ts';
import { reviewCrosswordRecord } from '../../../../shared/games/crossword/review/record.ts';
import { crosswordReviewer } from '../../../../shared/games/crossword/review/reviewer.ts';
import { finish } from '../../../../shared/review/review.ts';
import { accepted, bundled } from '../../words/fixtures.ts';
import { plain, Table, tilesOf } from './table.ts';

const reviewOf = (table: Table) => finish(crosswordReviewer.review(table, table.world));
const movesOf = (table: Table) => reviewOf(table).moves;
const read = (record: string, options = {}) => reviewCrosswordRecord(record, options, bundled);
const recorded = (record: string, options = {}) => finish(accepted(read(record, options)).reviewing);
const gcg = (...lines: string[]) => ['#player1 a A', '#player2 b B', ...lines].join('\n');

const TINY = { layout: plain(7), rackSize: 5, bingoBonus: 0 };
/** The first seat holds CATSQ and the second DOGEE, with nothing in the bag. */
const tiny = (options = {}) =>
  new Table({
    ...TINY,
    distribution: tilesOf('A1=1 C1=3 D1=2 E2=1 G1=2 O1=1 Q1=30 S1=1 T1=1'),
    first: 'CATSQ DOGEE',
    ...options,
  });

describe('a match', () => {
  test('a missed bingo is a blunder, and the bingo itself loses nothing', () => {
    const [missed] = movesOf(new Table({ first: 'EEQSUYZ' }).play('8G YES'));
    expect(missed).toMatchObject({ evaluation: 12, verdict: 'blunder', rack: 'EEQSUYZ', missedBingos: ['SQUEEZY'] });
    const [found] = movesOf(new Table({ first: 'EEQSUYZ' }).play(missed.best));
    expect(found).toMatchObject({ best: missed.best, evaluation: 126, loss: 0, verdict: null, missedBingos: [] });
  });

  test('a placement and its mirror image are both the best', () => {
    expect(movesOf(new Table({ first: 'EEQSUYZ' }).play('H7 SQUEEZY'))[0]).toMatchObject({
      best: 'H7 SQUEEZY',
      loss: 0,
    });
  });

  test('the tiles kept count: spending a blank for nothing loses its worth', () => {
    const lossOf = (move) => movesOf(new Table({ first: 'JOINTV?' }).play(move))[0].loss;
    expect(lossOf('8D JOINTs') - lossOf('8D JOINT')).toBeGreaterThan(15);
  });

  test('an exchange can be the best move, and is judged by what it keeps', () => {
    const first = 'UUUVVWS';
    const [passed] = movesOf(new Table({ first }).play('pass'));
    expect(passed.best).toBe('-UUUVVW');
    expect(movesOf(new Table({ first }).play('-WVVUUU'))[0]).toMatchObject({ best: '-WVVUUU', loss: 0 });
    expect(movesOf(new Table({ first }).play('-S'))[0].verdict).toBe('blunder');
  });

  test('what the player could not see changes nothing', () => {
    const [one, other] = ['AAIIOUU VVWW', 'EQSSZ?? XERS'].map((hidden) => new Table({ first: `JOINTAB ${hidden}` }));
    expect(movesOf(one.play('8G AT'))).toEqual(movesOf(other.play('8G AT')));
  });

  test("the game's own word list, rack and bonus are used", () => {
    const bingosIn = (options) => movesOf(new Table({ first: 'AEINRST', ...options }).play('pass'))[0].missedBingos;
    expect(bingosIn({})).toContain('RATINES');
    expect(bingosIn({ lexicon: 'en-common' })).not.toContain('RATINES');
    const [missed] = movesOf(new Table({ first: 'AGINR', rackSize: 5, bingoBonus: 500 }).play('8G RAIN'));
    expect([missed.missedBingos, missed.loss > 450]).toEqual([expect.arrayContaining(['GRAIN']), true]);
  });

  test('an endgame loses what the spread falls short by', async () => {
    const table = tiny();
    const bot = { ...table.world, level: 5, milliseconds: 1, now: () => 0 };
    const spreadAfter = async (first: string) => {
      const played = tiny().play(first);
      while (!played.result) played.play((await crossword.bot()).move(played.state, bot));
      return played.scores[0] - played.scores[1];
    };
    const [{ best, loss }] = movesOf(table.play('4B CAT'));
    expect(best).toMatch(/QATS?$/);
    expect(loss).toBe((await spreadAfter(best)) - (await spreadAfter('4B CAT')));
  });

  test.each([1, 2, 3, 4])('in a whole game of %i, every best move can be played', (seats) => {
    const table = new Table({ seats, seed: seats, challenge: seats > 1 ? 'five-point' : 'void' }).playOut();
    const { moves } = reviewOf(table);
    expect(moves).toHaveLength(table.steps.length);
    for (const [index, { move, best, loss }] of moves.entries()) {
      expect(best === null).toBe(move === 'drop out');
      expect(loss > 0).toBe(best !== null && best !== move);
      if (loss > 0) accepted(crossword.judge(table.steps[index].before, best, { ...table.world, dryRun: false }));
    }
    expect(moves.at(-1).evaluation).toBe(table.scores[0] - Math.max(...(seats > 1 ? table.scores.slice(1) : [0])));
  });
});

describe('phonies and challenges', () => {
  const table = (challenge = 'single') => new Table({ first: 'EEQSUYZ AAHIIOT', challenge });

  test('a phony that is challenged off loses what a pass does, and the challenge is the best move', () => {
    const [phony, challenge] = movesOf(table().play('8G ZEQ', 'challenge'));
    expect(phony).toMatchObject({ loss: movesOf(table().play('pass'))[0].loss, badWords: ['ZEQ'], evaluation: 42 });
    expect(challenge).toMatchObject({ best: 'challenge', loss: 0, evaluation: 0 });
  });

  test('a phony that stands keeps its score, and letting it stand is the blunder', () => {
    const [phony, reply] = movesOf(table().play('8G SQUEEYZ', 'pass'));
    expect(phony.loss).toBeLessThan(20);
    expect(reply).toMatchObject({ best: 'challenge', verdict: 'blunder' });
  });

  test.each([
    ['single', 0],
    ['five-point', 5],
    ['ten-point', 10],
  ])('a vain challenge under %s loses %i', (rule, loss) => {
    expect(movesOf(table(rule).play('8G YES', 'challenge'))[1].loss).toBe(loss);
  });

  test('under double it loses what a pass does', () => {
    const [challenged, passed] = ['challenge', 'pass'].map((move) => movesOf(table('double').play('8G YES', move))[1]);
    expect([challenged.loss, passed.loss > 0]).toEqual([passed.loss, true]);
  });
});

describe('a record', () => {
  test.each([{}, { seats: 3 }, { lexicon: 'en-common' }, { layout: plain(11), rackSize: 5, bingoBonus: 20 }])(
    'of our own match with %j gets the review of the match',
    (options) => {
      const table = new Table(options);
      while (!table.result) table.play(crossword.legalMoves(table.state, table.world).slice(0, 3).at(-1).move);
      expect(recorded(table.record())).toEqual(reviewOf(table));
    },
  );

  test.each([
    ['no rack', '8G YES +12 12'],
    ['only the tiles laid', 'ESY 8G YES +12 12'],
    ['a tile that is not known', 'EEQSUY_ 8G YES +12 12'],
    ['a rack without the tiles laid', 'AEQIUOZ 8G YES +12 12'],
    ['too many tiles', 'EEQSUYZA 8G YES +12 12'],
    ['an exchange of tiles that are only counted', 'EEQSUYZ -3 +0 0'],
  ])('a turn with %s is not judged', (_, turn) => {
    const { seats, moves } = recorded(gcg(`>a: ${turn}`));
    expect(moves).toMatchObject([{ best: null, loss: 0, verdict: null, rack: null, missedBingos: [] }]);
    expect(seats[0].accuracy).toBeNull();
  });

  test('a withdrawn word is a lost turn, and no move of its own', () => {
    const { moves } = recorded(gcg('>a: EEQSUYZ 8G SQUEEYZ +114 114', '>a: EEQSUYZ -- -114 0', '>b: - +0 0'));
    expect(moves).toMatchObject([
      { verdict: 'blunder', missedBingos: [] },
      { move: '-', evaluation: 0 },
    ]);
  });

  test('in a language with no word list here, nothing is judged unless a list is named', () => {
    const record = gcg('#tile-distribution french', '>a: EEQSUYZ 8G YES +24 24');
    expect(recorded(record.replace('french', 'dutch'), { lexicon: 'en' }).moves[0].verdict).toBe('blunder');
    const onlyEnglish = { names: ['en'], open: bundled.open };
    expect(finish(accepted(reviewCrosswordRecord(record, {}, onlyEnglish)).reviewing).moves[0].best).toBeNull();
  });

  test.each([
    [['>a: 1A YES +18 18'], 'Line 3: The first word must cover H8'],
    [['>a: 8G YES +12 12', '>b: 1A HA +15 15'], 'Line 4: The word at A1 touches no tile'],
  ])('an illegal placement is refused', (lines, detail) => {
    expect(read(gcg(...lines))).toMatchObject({ code: 'unreadable-file', detail: expect.stringContaining(detail) });
  });
});

test('the turns beyond the budget are not judged', () => {
  const outlook = { ...positionOf(new Table().state), bagCount: 86, opponents: 1, isClosed: false };
  const turn = { seat: 0, move: '-', scores: [0, 0], laid: undefined, decision: { outlook, played: { type: 'pass' } } };
  const { moves } = finish(reviewTurns([turn, turn], 2, accepted(bundled.open('en')), 1));
  expect(moves.map(({ best }) => best)).toEqual([expect.any(String), null]);
});
