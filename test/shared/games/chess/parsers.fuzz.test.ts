import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ChessPosition, type ReplayedChessGame, replayChess } from '../../../../shared/games/chess/index.ts';
import { INITIAL_FEN } from '../../../../shared/games/chess/notation/fen.ts';
import { FAULT_CODES } from '../../../../shared/games/chess/referee/wording.ts';
import { accepted, fromFen } from './diagram.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 300), seed: Number(process.env.FUZZ_SEED ?? 1) };

const joined = (parts: fc.Arbitrary<string>, maxLength: number, separator = '') =>
  fc.array(parts, { maxLength, size: 'max' }).map((array) => array.join(separator));
const anyText = fc.string({ unit: 'binary' });

const FENS = [
  INITIAL_FEN,
  'r3k2r/pPppqpb1/bn2pnp1/3PN3/Pp2P3/2N2Q1p/2PBBPpP/R3K2R b KQkq a3 0 1',
  'rk2r3/8/8/2pP4/8/8/8/2R2KR1 w GCea c6 0 9',
];

const square = fc.tuple(fc.constantFrom(...'abcdefghB'), fc.constantFrom(...'12345678')).map((parts) => parts.join(''));
const moveText = joined(fc.oneof(square, square, fc.constantFrom(...'KQRBNPbq1ax-=+#O0 .(♘', 'O-O', 'e.p.')), 4);

it('a move is played or refused with a known code', () => {
  fc.assert(
    fc.property(fc.constantFrom(...FENS), fc.oneof(moveText, moveText, anyText), (fen, text) => {
      const position = fromFen(fen);
      const move = position.play(text);
      if (move.ok) expect(position.legalMoves()).toContainEqual({ uci: move.value.uci, san: move.value.san });
      else expect(FAULT_CODES).toContain(move.code);
      expect(position.fen).toBe(fromFen(fen).fen);
    }),
    runs,
  );
});

const edit = fc.tuple(fc.nat(80), fc.nat(1), fc.constantFrom(...'pnbrqkPNBRQK1238/ w-aHe6', ''));
const editedFen = fc
  .tuple(fc.constantFrom(...FENS), fc.array(edit, { maxLength: 3 }))
  .map(([fen, edits]) =>
    edits.reduce((text, [at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut), fen),
  );

it('a FEN is refused, or gives a position whose every move leads to one that reads back', () => {
  fc.assert(
    fc.property(fc.oneof(editedFen, editedFen, anyText), fc.boolean(), (fen, chess960) => {
      const position = ChessPosition.fromFen(fen, { chess960 });
      if (!position.ok) return void expect(position.code).toBe('invalid-position');
      for (const { uci, san } of position.value.legalMoves()) {
        const next = accepted(position.value.play(san));
        expect([next.uci, fromFen(next.position.fen, true).fen]).toEqual([uci, next.position.fen]);
      }
    }),
    runs,
  );
});

const PGN_PARTS = [
  ...'{}()[]<>";%$*\\\n',
  '\n\n',
  '1.',
  '1...',
  '1-0',
  '--',
  'e4',
  'e5',
  'Nf3',
  '[Event "',
  '[Site "x"]',
  '[Variant "960"]',
];
const pgnPart = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...PGN_PARTS) },
  moveText,
  editedFen.map((fen) => `[FEN "${fen}"]`),
);
const file = fc.oneof(
  joined(pgnPart, 40, ' '),
  joined(pgnPart, 40),
  joined(moveText, 20, '\n'),
  anyText,
  fc.uint8Array(),
);

it('a file is replayed or refused as not chess', () => {
  fc.assert(
    fc.property(file, (bytes) => {
      const replay = replayChess(bytes, { onIllegal: 'skip', steps: true });
      if (!replay.ok) return void expect(replay.code).toBe('unreadable-file');
      for (const { fen, plies, steps, refusals } of replay.value.games) {
        expect([fromFen(fen, true).fen, steps?.length]).toEqual([fen, plies]);
        for (const { code } of refusals) expect([...FAULT_CODES, 'invalid-position']).toContain(code);
      }
    }),
    runs,
  );
});

const SOUND_FILES = [
  `[Event "Club night"]
[Result "1-0"]

1. e4 {[%clk 0:01:00]} 1... e5 {solid} 2. Nf3 (2. c3 d5) 2... Nc6 $1 3. Bc4 h6
4. O-O a6 5. c3 {slow} b5 {loose} 1-0

[Event "Study"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]

1.e4 Kd7 2.e5 *

[Event "Forfeit"]

1/2-1/2
`,
  'Round two\n\n1. e4 e5 2. Nf3 Nc6 1-0\n1. d4 d5 2. c4 c6 0-1\n\n1. c4 *\n\n1. Sf3 Sf6 2. g3 g6 *\n\n1. a3 h6 2. b3',
  '[Event "A"] [Site "B"] 1. e4 e5 2. d3 {[%clk 0:01:00]} 1-0\n[Event "C"] 1. d4 d5 *\n',
  'e2e4\ne7e5\ng1f3\nb8c6\nd2d3\n',
  'e4\ne5\nNf3\nNc6\nd3\n',
];

/** The damage made something that the formats say to pass over: a remark, a numbered glyph, `ch` or `e.p.`. */
const isAnnotation = (file: string) => /[;#]|^%|\$(?!1 3)\d|\b(?:ch|e[np.])(?!\w)/im.test(file);

const tally = (games: readonly ReplayedChessGame[]) => ({
  games: games.length,
  plies: games.reduce((sum, { plies }) => sum + plies, 0),
});

it.each(SOUND_FILES)('with one character damaged, file %# loses no move or game without a refusal', (sound) => {
  const whole = accepted(replayChess(sound)).games;
  expect([whole.flatMap(({ refusals }) => refusals), isAnnotation(sound)]).toEqual([[], false]);
  const character = fc.oneof(
    fc.constantFrom('', ...' \n{}()[]<>"*.,-$014ex'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.nat(sound.length - 1), fc.nat(1), character, (at, cut, insert) => {
      const damaged = sound.slice(0, at) + insert + sound.slice(at + cut);
      const { games } = accepted(replayChess(damaged));
      if (isAnnotation(damaged) || games.some(({ refusals }) => refusals.length > 0)) return;
      expect(tally(games).plies, damaged).toBeGreaterThanOrEqual(tally(whole).plies);
      expect(tally(games).games, damaged).toBeGreaterThanOrEqual(tally(whole).games);
    }),
    { ...runs, numRuns: 10 * runs.numRuns },
  );
});
