import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { ChessPosition, type ChessReplayOptions, replayChess } from '../../../../shared/games/chess/index.ts';
import { accepted, refused } from './diagram.ts';

const gamesOf = (file: string | Uint8Array, options?: ChessReplayOptions) => accepted(replayChess(file, options)).games;
const sample = (name: string) => readFileSync(new URL(`../../../../client/cli/samples/${name}`, import.meta.url));

/** Each game as its plies, then the line and code of each refusal. */
const outline = (file: string | Uint8Array, options?: ChessReplayOptions) =>
  gamesOf(file, options).map(({ plies, refusals }) =>
    [plies, ...refusals.map(({ line, code }) => `${line} ${code}`)].join(', '),
  );

describe('the samples', () => {
  it('hold a valid list and a mate', () => {
    expect(outline(sample('chess-opening.txt'))).toEqual(['16']);
    expect(gamesOf(sample('chess-checkmate.pgn'))).toMatchObject([{ plies: 11, ending: 'checkmate', refusals: [] }]);
  });

  it('hold illegal moves, which stop the game or are skipped', () => {
    const file = sample('chess-illegal-moves.txt');
    expect(outline(file)).toEqual(['4, 5 in-check']);
    expect(outline(file, { onIllegal: 'skip' })).toEqual(['9, 5 in-check, 7 path-blocked, 9 pinned, 12 cannot-castle']);
  });
});

describe('a move list', () => {
  it('gives every step on request', () => {
    expect(gamesOf('\ne2e4\n', { steps: true })[0]!.steps).toEqual([
      {
        line: 2,
        san: 'e4',
        uci: 'e2e4',
        message: 'White Pawn goes from E2 to E4. Black player is in charge',
        fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
        board: expect.stringContaining('4         P       4'),
      },
    ]);
  });

  it('promotes to a queen', () => {
    expect(gamesOf('a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 b8c6 b7a8'.replaceAll(' ', '\n'))[0]!.fen).toMatch(/^Q2qkbnr/);
  });

  it.each([
    ['spaces within a move', 'e2 e4\ne7 e5\ng1 f3', '3'],
    ['remarks, blank lines and a result', '# An opening\ne2e4 # best by test\n\ne7e5\n1-0\n', '2'],
    ["a spreadsheet's quotes and cells", '"e2e4",,\n"e7","e5"\n', '2'],
    ['a result after its last move', 'f2f3\ne7e5\ng2g4\nd8h4# 0-1', '4'],
    ['a line that is no move', 'e2e4\nno idea\ne7e5', '1, 2 unreadable-move'],
  ])('may have %s', (_, file, expected) => expect(outline(file)).toEqual([expected]));

  it('starts a new game after a result', () => expect(outline('e2e4\ne7e5\n1-0\nd2d4')).toEqual(['2', '1']));
});

describe('PGN', () => {
  it.each([
    ['zeros for castling, and an evaluation', '1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. 0-0 +/= 0-0 *', ['8']],
    ['a blank line between two tags', '[White "a"]\n\n[Black "b"]\n\n1. e4 *', ['1']],
    ['no blank line between two games', '[Event "a"]\n1. e4 e5\n[Event "b"]\n1. d4', ['2', '1']],
    ['games parted only by results', '1. e4 1-0 1. d4 d5 ½–½ 1. c4 0-1', ['1', '2', '1']],
    ['games parted only by a blank line', '1. e4 e5\n\n1. d4', ['2', '1']],
    ['blank lines within a game', '1. e4\n\n1... e5\n\n2. Nf3 {a\n\n1. d4} Nc6', ['4']],
    ['comments of every kind', '%escape\n{(} 1. e4 ; d4 {\ne5 $14 {[%clk 0:01:00]} <later> 2. Nf3 N', ['3']],
    ['nested variations', '1. e4 (1. d4 d5 (1... Nf6 {)}) 1-0) 1... e5 *', ['2']],
    ['numbers joined to moves, or none', '1.e4 1…e5 2.Nf3,Nc6 Bb5 3. ... a6', ['6']],
    ['pairs of moves without numbers', 'e4 e5\nNf3 Nc6', ['4']],
    ['a detached en passant mark', '1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6', ['6']],
    ['remarks, and a result with spaces', '1. e4 d5 2. Bb5 ch resigns 1 - 0 1. d4', ['3', '1']],
    ['a stray bracket and padding', '1. e4 [ e5 2. Nf3\0\0', ['3']],
    ['pairs that open with a knight, or have commas', 'Nf3 d5\nd4,Nf6\nc4 e6', ['6']],
    ['semicolons between moves', 'e2e4;e7e5; Nf3;Nc6;best by test', ['4']],
    ['a cell on each line', '1\ne4\ne5\n2\nNf3\nNc6', ['4']],
    ['numbers with a zero, a dash or nothing', '01. e4 e5 2-Nf3 Nc6 3 Bb5', ['5']],
    ['a number for each ply', '1 e4\n2 e5', ['2']],
    ["Informant's signs, and novelties", '1. e4↑ e5N 2. Nf3□ Nc6⇆ 3. Bb5N', ['5']],
    [
      'prose that names a square',
      'Notes on the e4 system\n1. d4 d5 Black resigns 1-0\n\nThe pawn on f7 was weak.',
      ['2'],
    ],
    [
      'brackets in a tag, or a line break',
      '[Event "Open [A] "x""]\n[Site "far\naway"]\n\n1. e4 Ke3 *',
      ['1, 5 wrong-pattern'],
    ],
    ['games of tags alone', '[Event "a"]\n[Site "x"]\n\n[Site "y"]\n\n[Site "z"]\n\n1. e4', ['0', '0', '1']],
    ['a tag twice over', '[Site "x"]\n[Site "y"]\n\n1. e4', ['1']],
    ['a result that touches the next game', '1. e4 e5 1-01. d4 1/2-1/21. c4 *1. g3', ['2', '1', '1', '1']],
    ['braces within a comment', '1. e4 {or d4 {so}} e5 {oh :-{ } 2. d4', ['3']],
    ['numbers with brackets', '1) e4 e5 2) Nf3', ['3']],
    ['a numbered list above it', '1. Welcome\n2. Pairings\n\n1. e4 e5 *\nBye :(', ['2']],
    ['null moves', '1. e4 -- 2. d4 Z0 3. c4', ['5']],
    ['a null move in check', '1. e4 d5 2. Bb5+ --', ['3, 1 in-check']],
    ['a title and a signature', 'Round one\n1. e4 e5 1-0\n\nSent from the club', ['2']],
    ['a forfeit', '[Result "0-0"]\n\n0-0\n\n[Result "+--"]\n\n+--\n\n[Result "*"]\n1. e4', ['0', '0', '1']],
    [
      'a comment before Black moves first',
      '[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"]\n\n{Black} 1... Kd7 2. e4 *',
      ['2'],
    ],
    ['a promotion in brackets', '[FEN "k7/4P3/8/8/8/8/8/4K3 w - - 0 1"]\n1. e8(Q)+ Kb7', ['2']],
    ['a right with no rook', '[FEN "4k3/8/8/8/8/8/4P3/4K3 w K - 0 1"]\n1. O-O', ['0, 2 cannot-castle']],
    ['play past an automatic draw', `1. ${'Nf3 Nf6 Ng1 Ng8 '.repeat(50)} e4`, ['201']],
  ])('may have %s', (_, file, expected) => expect(outline(file)).toEqual(expected));

  it.each([
    ['an illegal move', '1. e4 e5\n2. Ke3 Nc6 *', '2, 3 wrong-pattern'],
    ['a bad FEN', '[FEN "8/8 w"]\n1. e4 *', '0, 2 invalid-position'],
    ['other rules', '[Variant "Crazyhouse"]\n1. e4 *', '0, 2 invalid-position'],
    ['an open comment', '1. e4 {oh\ne5 *', '1, 2 unreadable-move'],
    ['a comment that runs into the next', '1. e4 {oh e5 {well} *', '1, 2 unreadable-move'],
    ['half a move', '1. e4 5 *', '1, 2 unreadable-move'],
    ['two first moves', '1. e4 e5 2. Nf3 Nc6\n1. d4 d5 *', '4, 3 unreadable-move'],
    ['an open variation', '1. e4\n(1. d4 e5 *', '1, 3 unreadable-move'],
  ])('is not spoilt by one game with %s', (_, game, expected) => {
    expect(outline(`[Event "bad"]\n${game}\n\n[Event "good"]\n1. d4 {fine} d5 *`)).toEqual([expected, '2']);
  });

  it.each([
    'Qh4#0-1',
    'Qh40-1',
    'Qh4#0–1',
    'Qh4!!0:1',
    'Qh4½-½',
    'Qh41/2-1/2',
    'Qh4 $10-1',
    'Qh4 3.0-1',
    'Qh4#*',
    'Dh4#0-1',
  ])('ends at %s', (end) => expect(outline(`1. f3 e5 2. g4 ${end} 1. e4`)).toEqual(['4', '1']));

  it.each(['1. P-K4 P-K4', '1. 5254 5755', '1. e9', '1. Yf3 Yf6', '{oh 1. d4 d5', '(1. d4 d5'])(
    'does not take %s for prose',
    (game) => expect(outline(`1. e4 *\n\n${game} *`)).toEqual(['1', '0, 3 unreadable-move']),
  );

  it.each(['Chess960', 'chess 960', 'Fischerandom', 'Fischer Random', 'FRC', 'wild/fr'])(
    'knows the variant %s',
    (name) => {
      expect(outline(`[Variant "${name}"]\n[FEN "1k6/8/8/8/8/8/8/5KR1 w K - 0 1"]\n1. O-O *`)).toEqual(['1']);
    },
  );

  it('reads tags however they are quoted', () => {
    const [{ tags } = { tags: {} }] = gamesOf(
      '[Event "The "Big" one"]\n[Site “Here”]\n[Round 3]\n[__proto__ "x"]\n1. e4',
    );
    expect(Object.entries(tags)).toEqual([
      ['Event', 'The "Big" one'],
      ['Site', 'Here'],
      ['Round', '3'],
      ['__proto__', 'x'],
    ]);
  });

  it('keeps a tag with an odd name or a lost bracket', () => {
    expect(gamesOf('[White-Elo "9"]\nSite "x"]\n[Round "2" 1. e4 {[%clk 0:00:09]}')).toMatchObject([
      { tags: { 'White-Elo': '9', Site: 'x', Round: '2' }, plies: 1 },
    ]);
  });

  it.each(['utf8', 'latin1', 'utf16le'] as const)('may be in %s, with any line end', (encoding) => {
    for (const end of ['\n', '\r\n', '\r']) {
      const file = Buffer.from(['[Site "Zürich"]', '', '1. e4 e5', '2. Ke3'].join(end), encoding);
      expect(gamesOf(file)).toMatchObject([
        { tags: { Site: 'Zürich' }, plies: 2, refusals: [{ line: 4, input: 'Ke3' }] },
      ]);
    }
  });
});

it('reads every game of a file that was joined from UTF-8 and Latin-1, taking it all for Latin-1', () => {
  const parts = [Buffer.from('[White "Müller"]\n1. Nf3 *\n'), Buffer.from('[White "Müller"]\n1. e4 *', 'latin1')];
  expect(gamesOf(Buffer.concat(parts))).toMatchObject([{ plies: 1 }, { tags: { White: 'Müller' }, plies: 1 }]);
});

it.each(['Ra8 (!)', 'Ra8(+)', 'Ra8 (check)', 'exd6 en-passant', 'exd6 e/p', 'BXC8=Q', 'BXC8=N'])('reads %s', (move) => {
  expect(accepted(ChessPosition.fromFen('2r5/1P5k/8/3pP3/8/8/8/R3K3 w - d6 0 1')).play(move).ok).toBe(true);
});

describe('limits', () => {
  it.each(['', ' \n', 'Dear club,\nsee you on Friday.', '1-0'])('%j is not chess', (file) => {
    expect(refused(replayChess(file)).code).toBe('unreadable-file');
  });

  it.each([
    ['games', '1. e4 *\n', 10_000, {}, /10,000 games/],
    ['steps', '1. e4 *\n', 5_000, { steps: true }, /5,000 steps/],
    ['refusals', 'e2e5\n', 5_000, { onIllegal: 'skip' }, /5,000 refusals/],
  ] as const)('on %s hold unless lifted', (_, text, most, options, detail) => {
    expect(replayChess(text.repeat(most), options).ok).toBe(true);
    expect(refused(replayChess(text.repeat(most + 1), options))).toMatchObject({
      code: 'too-large',
      detail: expect.stringMatching(detail),
    });
    expect(replayChess(text.repeat(most + 1), { ...options, unlimited: true }).ok).toBe(true);
  });

  it('do not include nesting', () => {
    expect(outline(`1. e4 ${'(1. d4 '.repeat(100_000)}${')'.repeat(100_000)} e5`)).toEqual(['2']);
  });
});

it('reports progress game by game', () => {
  const counts: number[] = [];
  replayChess('1. e4 * 1. d4 *', { onProgress: (games) => counts.push(games) });
  expect(counts).toEqual([1, 2]);
});
