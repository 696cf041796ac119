import { describe, expect, test } from 'vitest';
import { crossword } from '../../../../shared/games/crossword/game.ts';
import { tileSet } from '../../../../shared/words/tiles.ts';
import { accepted, refusal } from '../../words/fixtures.ts';
import { SPECTATOR, seatedAt, Table } from './table.ts';

const passes = (count: number): string[] => Array(count).fill('pass');

describe('an exchange', () => {
  test('draws before the old tiles go back', () => {
    const table = new Table({ first: 'QZJXKAA EEEEEEE BCD' }).play('-qzj');
    expect([table.rack(0), table.state.bag.length, table.state.turn]).toEqual(['AABCDKX', 86, 1]);
    expect([table.last(seatedAt(0)).move, table.last(seatedAt(1)).move]).toEqual(['-QZJ', '-3']);
  });

  test('needs seven tiles in the bag', () => {
    const table = new Table({ first: 'JOINTAB' });
    table.state = { ...table.state, bag: table.state.bag.slice(0, 7) };
    expect(table.judge('-J').ok).toBe(true);
    table.state = { ...table.state, bag: table.state.bag.slice(0, 6) };
    expect(table.judge('-J')).toMatchObject(refusal('bag-too-small', /6/));
  });
});

describe('a challenge', () => {
  test.each([
    ['single', [40, 0], 1],
    ['five-point', [45, 0], 1],
    ['ten-point', [50, 0], 1],
    ['double', [40, 0], 0],
  ] as const)('under %s that fails leaves %j, with seat %i to move', (challenge, scores, turn) => {
    const table = new Table({ challenge, first: 'JOINTAB' }).play('8D JOINT', 'challenge');
    expect([table.scores, table.state.turn]).toEqual([scores, turn]);
    expect(table.judge('challenge')).toMatchObject(refusal('nothing-to-challenge'));
  });

  test.each(['single', 'five-point', 'ten-point', 'double'] as const)('under %s takes a bad word off', (challenge) => {
    const table = new Table({ challenge, first: 'JOINTA?' }).play('8D JTOINx', 'challenge');
    expect([table.scores, table.state.turn, table.rack(0), table.state.bag.length]).toEqual([[0, 0], 1, '?AIJNOT', 86]);
    expect(table.state.board).toEqual(table.start.board);
    expect(table.last().message).toMatch(/JTOINX is not a word/);
  });

  test('comes too late once the turn has been used', () => {
    const table = new Table({ challenge: 'single', first: 'JOINTAB' }).play('8D JTOIN', 'pass');
    expect(table.judge('challenge')).toMatchObject(refusal('nothing-to-challenge'));
  });

  test('makes the withdrawn turn scoreless', () => {
    const table = new Table({ challenge: 'single', first: 'JOINTAB' }).play(...passes(4), '8D JTOIN', 'challenge');
    expect(table.result).toBeNull();
    expect(table.play('pass').result?.reason).toBe('scoreless-turns');
  });

  test('that fails with the bag empty does not end the game', () => {
    const table = new Table({ challenge: 'double' }).withRacks('JOINTAB', 'QZ').play('8D JOINT', 'challenge');
    expect([table.result, table.state.turn]).toEqual([null, 0]);
  });
});

describe('going out', () => {
  test.each([
    ['transfer', [61, -20, -1]],
    ['double', [82, 0, 0]],
  ] as const)('with five tiles earns no 50, and by the %s rule leaves %j', (endRack, scores) => {
    const table = new Table({ endRack, seats: 3 }).withRacks('JOINT', 'QZ', 'A?').play('8D JOINT');
    expect([table.scores, table.result]).toEqual([scores, { winners: [0], reason: 'went-out' }]);
  });

  const wentOut = (word: string) => new Table({ challenge: 'five-point' }).withRacks('JOINT', 'QS').play(`8D ${word}`);

  test('waits for the next player to accept or challenge', () => {
    expect(wentOut('JOINT').result).toBeNull();
    expect(wentOut('JOINT').judge('8D JOINTS')).toMatchObject(refusal('action-not-allowed', /pass/));
    expect(wentOut('JOINT').play('pass').scores).toEqual([51, -11]);
    expect(wentOut('JOINT').play('challenge').scores).toEqual([56, -11]);
  });

  test('with a bad word can be undone', () => {
    const table = wentOut('JTOIN').play('challenge');
    expect([table.result, table.rack(0)]).toEqual([null, 'IJNOT']);
  });
});

describe('an out play that may still be challenged', () => {
  const pending = (endRack, ...racks) =>
    new Table({ challenge: 'double', endRack, seats: racks.length + 1 }).withRacks('JOINT', ...racks).play('8D JOINT');
  const timeOut = (table) => table.play(crossword.moveOnTimeout(table.state));
  const adjustments = ({ state }) => crossword.view(state, SPECTATOR).adjustments;

  test.each([
    ['transfer', ['QZ'], [20, -20]],
    ['double', ['QZ'], [40, 0]],
    ['transfer', ['QZ', 'A?', 'K'], [26, -20, -1, -5]],
  ])('by the %s rule, against %j, changes the scores by %j however the match ends', (endRack, racks, changes) => {
    expect(adjustments(pending(endRack, ...racks))).toEqual(changes.map(() => 0));
    const [timedOut, resigned] = [timeOut(pending(endRack, ...racks)), pending(endRack, ...racks).conclude()];
    const scores = changes.with(0, 40 + changes[0]);
    expect([adjustments(timedOut), timedOut.scores]).toEqual([changes, scores]);
    expect([adjustments(resigned), resigned.scores]).toEqual([changes, scores]);
    expect([timedOut.result, resigned.result]).toEqual([{ winners: [0], reason: 'went-out' }, null]);
  });

  test('is concluded once, with no word of who won', () => {
    const table = pending('transfer', 'QZ').conclude().conclude();
    expect([table.steps.length, crossword.view(table.state, SPECTATOR).challengeable]).toEqual([2, false]);
    expect(table.last().message).toBe('Player 1 went out, so the racks are counted, with the scores at 60 and -20');
  });

  test('passes to the next seat when the one to move drops out, whose rack counts for nobody', () => {
    const dropped = () => pending('transfer', 'QZ', 'K').dropOut(1);
    expect([dropped().state.turn, dropped().judge('challenge').ok]).toEqual([2, true]);
    expect(timeOut(dropped()).scores).toEqual([45, 0, -5]);
    expect(dropped().conclude().scores).toEqual([45, 0, -5]);
  });

  test.each([
    ['its maker has dropped out', () => pending('transfer', 'QZ', 'K').dropOut(0)],
    [
      'it was withdrawn',
      () => new Table({ challenge: 'single' }).withRacks('JOINT', 'Q').play('8D JTOIN', 'challenge'),
    ],
    ['tiles are left', () => new Table({ challenge: 'single' }).withRacks('JOINTS', 'Q').play('8D JOINT')],
    ['it was accepted', () => pending('transfer', 'QZ').play('pass')],
  ])('leaves nothing to accept or count if %s', (_, table) => {
    const { state, world } = table();
    expect([crossword.moveOnTimeout(state), crossword.conclude(state, world)]).toEqual([null, null]);
  });
});

test("a game's options create another, whose bag is random", () => {
  const world = { ...new Table().world, seats: 2 };
  const shown = (options) => crossword.showOptions(accepted(crossword.setUp(options, world)));
  const { fixedBag, ...rules } = shown({ challenge: 'double', bag: tileSet('en').bag.join('') });
  const again = crossword.schemas.options.parse({ ...rules, fixedBag });
  expect([fixedBag, shown(again), crossword.isPreset(again)]).toEqual([true, rules, false]);
});

describe('scoreless turns', () => {
  test('end the game after three for each seat, and cost everyone their rack', () => {
    const table = new Table({ seats: 3, first: 'QZAAAAA EEEEEE? DDIIIII' }).play(...passes(8));
    expect(table.result).toBeNull();
    expect([table.play('-').result, table.scores]).toEqual([
      { winners: [1], reason: 'scoreless-turns' },
      [-25, -6, -9],
    ]);
    expect(table.last(SPECTATOR).message).toMatch(/Player 2 wins/);
  });

  test('are counted afresh after a score, and can end in a draw', () => {
    expect(new Table({ first: 'JOINTAB' }).play(...passes(4), '8D JOINT', ...passes(5)).result).toBeNull();
    expect(new Table({ first: 'AAAAAAA EEEEEEE' }).play(...passes(6)).result?.winners).toEqual([]);
  });
});

test('a player who drops out is skipped, and cannot win', () => {
  const table = new Table({ seats: 3, first: 'JOINTAB EEEEEEE QZAAAAA' }).play('8D JOINT').dropOut(0);
  const turns = passes(6).map((pass) => table.play(pass).steps.at(-1)!.seat);
  expect([turns, table.scores, table.result?.winners]).toEqual([[1, 2, 1, 2, 1, 2], [40, -7, -25], [1]]);
  expect(new Table({ seats: 3 }).dropOut(0).state.turn).toBe(1);
});
