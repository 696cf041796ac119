import { describe, expect, test } from 'vitest';
import { crossword, replayCrossword } from '../../../../shared/games/crossword/index.ts';
import { accepted, lexiconsFrom, refusal } from '../../words/fixtures.ts';
import { SPECTATOR, seatedAt, Table } from './table.ts';

const afterJoint = () => new Table({ first: 'JOINTAB SEQZRL?' }).play('8D JOINT');

describe('a placement', () => {
  test.each([
    ['8D JOINT', 40],
    ['8E JOINT', 24],
    [' h4  joint ', 40],
    ['8D Joint', 40],
  ])('%j opens for %i', (move, score) => {
    expect(new Table({ first: 'JOINTAB' }).play(move).scores).toEqual([score, 0]);
  });

  test.each(['E3 JAVELIN', 'E3 JAVE..N', 'E3 JAVE(LI)N', 'e3 javelin'])('%s plays through two tiles', (move) => {
    const table = new Table({ first: 'DINNVWY ADEEGIL AEJOS' }).play('8D WINDY', '7C GALE', move);
    expect(table.last()).toMatchObject({ move: 'E3 JAVELIN', score: 34, words: ['JAVELIN'] });
  });

  test('is told with each word and its points', () => {
    expect(new Table({ first: 'DINNVWY ADEEGIL' }).play('8D WINDY', '7C GALE').last().message).toBe(
      'Player 2 plays GALE at 7C for 16 points: GALE 7, AW 5, LI 2 and EN 2',
    );
    expect(new Table({ first: 'RETAINS' }).play('8B RETAINS').last().message).toMatch(
      /66 points: RETAINS 16 and 50 for/,
    );
  });

  test('of one tile is the same move whichever way it is written', () => {
    const moves = ['8D JOINTS', '8I S', 'I8 S'].map((move) => accepted(afterJoint().judge(move)));
    expect(moves).toEqual([moves[0], moves[0], moves[0]]);
  });

  test.each([
    ['hello there', refusal('unreadable-move')],
    ['-3', refusal('unreadable-move')],
    ['9D R2', refusal('unreadable-move', /"2"/)],
    ['16A RES', refusal('off-board')],
    ['8N RES', refusal('off-board')],
    ['8D RES', { code: 'square-taken', square: 'D8' }],
    ['8D JOINT', refusal('square-taken')],
    ['I6 XWS', refusal('not-in-rack', /W/)],
    ['1A RES', refusal('not-connected')],
    ['I6 Z.S', { code: 'not-connected', square: 'I7' }],
    ['9E ZEL', { code: 'not-a-word', words: ['OZ', 'IE', 'NL'] }],
    ['-AB', refusal('not-in-rack')],
    ['challenge', refusal('nothing-to-challenge')],
  ])('%j is refused', (move, expected) => {
    expect(afterJoint().judge(move)).toMatchObject(expected);
  });

  test('must open on the centre, with two tiles or more', () => {
    const table = new Table({ first: 'JOINTAB', challenge: 'double' });
    expect(table.judge('1A JOINT')).toMatchObject({ code: 'misses-start', square: 'H8' });
    expect(table.judge('8H A')).toMatchObject(refusal('not-a-word'));
  });
});

describe('a blank', () => {
  const written = (first: string, move: string) => new Table({ first }).play(move).last().move;

  test.each([
    ['?PAXYZW', '8H PAP', '8H PAp'],
    ['?PAXYZW', '8H pap', '8H PAp'],
    ['?PAXYZW', '8H pAP', '8H pAP'],
    ['?PAXYZW', '8H PaW', '8H PaW'],
    ['?PAXYZW', '8H Paw', '8H PAW'],
    ['??AAXYZ', '8H aa', '8H AA'],
    ['??AAXYZ', '8H [a][a]', '8H [a][a]'],
  ])('from %s, %s is played as %s', (rack, move, expected) => {
    expect(written(rack, move)).toBe(expected);
  });

  test('scores nothing, shows in lower case, and is written in capitals once on the board', () => {
    const table = afterJoint().play('I6 ZaS');
    expect(table.scores).toEqual([40, 24]);
    expect(crossword.view(table.state, SPECTATOR).board[6]![8]).toBe('a');
    expect(table.play('7I .B').last().move).toBe('7I AB');
  });
});

describe('a tile of several letters', () => {
  const spanish = (first: string) => new Table({ tiles: 'es', lexicon: 'en', lexicons: lexiconsFrom('che'), first });

  test.each(['8H [CH]E', '8h che'])('is played by %s', (move) => {
    expect(spanish('[CH]ECAAAA').play(move).last()).toMatchObject({ move: '8H [CH]E', score: 12 });
  });

  test('is not taken for the two that a hint names', () => {
    const table = new Table({ tiles: 'es', lexicon: 'en', first: '[CH]CHAT?A' });
    expect(table.play('8H CHAT').last()).toMatchObject({ move: '8H CHAT', score: 18 });
    expect(accepted(replayCrossword(table.record())).mismatches).toEqual([]);
  });

  test('is not made of C and H', () => {
    const table = spanish('CHEAAAA');
    expect(table.judge('8H [CH]E')).toMatchObject(refusal('not-in-rack', /\[CH\]/));
    expect(table.judge('8H CHE')).toMatchObject(refusal('not-a-word', /CH must be the one tile/));
    expect(crossword.legalMoves(table.state, table.world)).toEqual([{ move: '-', score: 0 }]);
  });
});

describe('the options', () => {
  const world = { ...new Table().world, seats: 2 };

  test('are filled in, and a fixed bag is not shown', () => {
    const options = { tiles: 'fr', bag: undefined } as const;
    const variant = { layout: 'standard', distribution: 'standard', rackSize: 7, bingoBonus: 50, hints: true };
    const defaults = { challenge: 'void', endRack: 'transfer', ...variant };
    expect(crossword.showOptions(accepted(crossword.setUp(options, world)))).toEqual({
      tiles: 'fr',
      lexicon: 'fr',
      ...defaults,
    });
    const { bag, players } = new Table().state;
    const whole = [...bag, ...players.flatMap(({ rack }) => rack)].join('');
    const shown = crossword.showOptions(accepted(crossword.setUp({ bag: whole }, world)));
    expect(shown).toEqual({ tiles: 'en', lexicon: 'en', ...defaults, fixedBag: true });
  });

  test.each([
    [{ bag: 'ABC' }, /bag.*lacks/],
    [{ bag: 'ZZ' }, /bag.*Z too many/],
    [{ bag: 'A1' }, /bag.*"1"/],
    [{ lexicon: 'nowhere' }, /lexicon/],
  ])('%j are refused', (options, detail) => {
    expect(crossword.setUp(options, world)).toMatchObject(refusal('invalid-request', detail));
  });
});

test('the board is drawn as text and as a picture', () => {
  const { state } = afterJoint();
  const lines = crossword.board(state, seatedAt(1)).split('\n');
  expect([lines[0], lines[1], lines[8], ...lines.slice(-3)]).toEqual([
    '   A B C D E F G H I J K L M N O',
    " 1 = . . ' . . . = . . . ' . . =",
    " 8 = . . J O I N T . . . ' . . =",
    'Player 1: 40 points',
    'Player 2: 0 points, holding SEQZRL?',
    'Bag: 81 tiles',
  ]);
  const tiles = [...crossword.picture(state).matchAll(/"bold">(\w)</g)].map(([, letter]) => letter);
  expect(tiles.join('')).toBe('JOINT');
});
