import { describe, expect, it } from 'vitest';
import { replayChess } from '../../../../shared/games/chess/index.ts';
import { accepted, after, refused } from './diagram.ts';

const gameOf = (file: string) => accepted(replayChess(file, { steps: true })).games[0];
const sansOf = (file: string) => gameOf(file).steps.map(({ san }) => san);

/** Every kind of piece moves, and a pawn is promoted. */
const ENGLISH = 'e4 d5 exd5 c6 dxc6 Nf6 cxb7 Qd6 bxa8=R Bg4 Nf3 Kd8 Rxa7 Bxf3 Qxf3 Nbd7 Bb5 e5 O-O';

describe('a recorded game', () => {
  it.each([
    ['German', 'S L T D K'],
    ['French', 'C F T D R'],
    ['Spanish', 'C A T D R'],
    ['Portuguese', 'C B T D R'],
    ['Dutch', 'P L T D K'],
    ['Russian', 'К С Л Ф Кр'],
    ['Polish', 'S G W H K'],
    ['Czech', 'J S V D K'],
    ['Hungarian', 'H F B V K'],
    ['Romanian', 'C N T D R'],
    ['Finnish', 'R L T D K'],
    ['Estonian', 'R O V L K'],
    ['Icelandic', 'R B H D K'],
  ])('is read in %s, as PGN or as a list', (_, letters) => {
    const game = ENGLISH.replace(/[NBRQK]/g, (letter) => letters.split(' ')['NBRQK'.indexOf(letter)]);
    for (const file of [`1. ${game} *`, game, game.replaceAll(' ', '\n')]) expect(sansOf(file).join(' ')).toBe(ENGLISH);
  });

  it.each([
    ['1. e4 e5 2. Cc3 Cc6', 'e4 e5 Nc3 Nc6'],
    ['1. Sf3 Sf6', 'Nf3 Nf6'],
    ['1. Pf3 Pf6 2. Pe5', 'Nf3 Nf6 Ne5'],
    ['1. Pe4 Pe5 2. Pf3', 'e4 e5 f3'],
    ['1. Cg1-f3 Cg8-f6+!', 'Nf3 Nf6'],
    ['1. E2E4 C7c5 2. D4 Cxd4', 'e4 c5 d4 cxd4'],
    ['1. e4 c5 2. Nf3 Nc6 3. d4 Cxd4', 'e4 c5 Nf3 Nc6 d4 cxd4'],
    ['1. e4 c5 2. Cf3 Cc6 3. d4 Cxd4', 'e4 c5 Nf3 Nc6 d4 Nxd4'],
  ])('%s is %s', (file, sans) => expect(sansOf(file).join(' ')).toBe(sans));

  it.each([
    ['1. e4 e5 2. Se2', 'Se2', /a Knight in German or a Bishop in Czech/],
    ['1. Pf3 Pf6', 'Pf3', /a Pawn in English or a Knight in Dutch/],
    ['1. e4 e5 2. Sf3 Nc6', 'Sf3', /S is not an English piece letter/],
    ['1. Nf3 d5 2. Cc3', 'Cc3', /C is not an English piece letter/],
    ['1. e4 e5 2. Re2', 'Re2', /Rook moves only/],
    ['1. Sf3 d5 2. Lb5', 'Lb5', /Pawn on E2 is in the way/],
    ['1. Sf3 d5 aufgegeben', 'aufgegeben', /not a move/],
  ])('%s is refused at %s', (file, input, detail) => {
    expect(gameOf(file).refusals).toMatchObject([{ input, detail: expect.stringMatching(detail) }]);
  });
});

describe('a player', () => {
  it.each(['Cc3', 'Cf3', 'Sf3', 'Ff4', 'Dd3'])('is told that %s has no English letter', (move) => {
    expect(refused(after('').play(move))).toMatchObject({
      code: 'unreadable-move',
      detail: expect.stringContaining(`${move[0]} is not an English piece letter`),
    });
  });

  it.each(['Cxd4', 'CXD4', 'C5d4', 'Pxd4'])('may take with a pawn as %s', (move) => {
    expect(accepted(after('e4 c5 d4').play(move)).san).toBe('cxd4');
  });

  it('must choose where a knight could be meant', () => {
    expect(refused(after('e4 c5 Nf3 Nc6 d4').play('Cxd4'))).toMatchObject({
      code: 'ambiguous-move',
      candidates: ['Nxd4', 'cxd4'],
    });
  });
});
