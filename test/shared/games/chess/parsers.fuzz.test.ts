import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ChessPosition, replayChess } from '../../../../shared/games/chess/index.ts';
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

it('a long run of any one thing takes no longer than its length warrants', () => {
  fc.assert(
    fc.property(
      joined(fc.constantFrom(...PGN_PARTS, ' ', 'a', '+', '1'), 3),
      fc.constantFrom('', '1. e4 ', 'e2e4\n'),
      (unit, head) => {
        const started = process.cpuUsage();
        replayChess(head + unit.repeat(100_000 / (unit.length || 1)), { onIllegal: 'skip' });
        expect(process.cpuUsage(started).user).toBeLessThan(1_500_000);
      },
    ),
    { ...runs, numRuns: Math.ceil(runs.numRuns / 10) },
  );
});
