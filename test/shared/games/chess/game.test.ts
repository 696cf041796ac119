import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { analyseChess, type ChessOptions, chess, replayChess } from '../../../../shared/games/chess/index.ts';
import type { Result, World } from '../../../../shared/games/game.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { accepted, refused } from './diagram.ts';

const world = { random: seededRandom(1), seats: 2, dryRun: false } as World & { seats: number; dryRun: boolean };
const spectator = { seats: [], over: false };

function play(options: ChessOptions, moves: string) {
  const start = chess.start(accepted(chess.setUp!(options, world)), 2);
  let state = start;
  const steps = moves.split(' ').map((text) => {
    const before = state;
    const move = accepted(chess.judge(before, text, world));
    state = chess.apply(before, move);
    return { seat: chess.turn(before), move, before, after: state };
  });
  return { start, steps, state };
}

describe('the setup', () => {
  it('is empty for the ordinary start', () => expect(accepted(chess.setUp!({ chess960: false }, world))).toEqual({}));

  it('keeps the Chess960 position that was drawn', () => {
    expect(accepted(chess.setUp!({ chess960: true }, { ...world, random: () => 7 }))).toEqual({ chess960: 7 });
  });

  it('refuses a bad FEN, and a FEN beside a number', () => {
    const options = [{ fen: 'nonsense' }, { fen: '4k3/8/8/8/8/8/8/4K3 w', chess960: 3 }];
    expect(options.map((each) => refused(chess.setUp!(each, world)).code)).toEqual([
      'invalid-position',
      'invalid-position',
    ]);
  });

  it('takes only known options', () => {
    const options = [{ chess960: 959 }, { chess960: 960 }, { fan: '' }];
    expect(options.map((each) => z.safeParse(chess.schemas!.options!, each).success)).toEqual([true, false, false]);
  });

  it('shows options that can be sent back, and that set up the same game', () => {
    const fens = [undefined, '4k3/8/8/8/8/8/8/R3K2R w HA', 'rk2r3/8/8/2pP4/8/8/8/2R2KRR w GCea c6 0 9'];
    const asked = fens.flatMap((fen) => [undefined, false, true, 0, 959].map((chess960) => ({ fen, chess960 })));
    const setups = asked.flatMap((options) => chess.setUp!(options, world).value ?? []);
    expect(setups).toHaveLength(11);
    for (const setup of setups) {
      const shown = JSON.parse(JSON.stringify(chess.showOptions!(setup)));
      expect(accepted(chess.setUp!(z.parse(chess.schemas!.options!, shown), world))).toEqual(setup);
    }
  });

  it('is preset unless chance chooses it', () => {
    expect([{}, { chess960: true }, { chess960: 0 }, { fen: '' }].map(chess.isPreset!)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });
});

it('stores moves as numbers whose meaning is fixed for ever', () => {
  const { steps } = play({ fen: '8/PPPP4/7k/8/8/8/6PP/4K2R w K - 0 1' }, 'O-O Kg6 h4 Kh6 a8Q Kg6 b8R Kh6 c8B Kg6 d8N');
  expect(steps.filter(({ seat }) => seat === 0).map(({ move }) => move)).toEqual([
    452, 1999, 24112, 20081, 16050, 12019,
  ]);
});

it('leaves a state as it was', () => {
  const { start } = play({}, 'e4 e5');
  expect(chess.legalMoves!(start, world)).toHaveLength(20);
  expect(chess.view(start, spectator).fen).toBe('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
});

it('gives the win to the side that mates', () => {
  const { state, steps } = play({}, 'f3 e5 g4 Qh4');
  expect(chess.result(state)).toEqual({ winners: [1], reason: 'checkmate' });
  expect(chess.describe(steps[3]!, spectator)).toMatchObject({ move: 'd8h4', san: 'Qh4#' });
});

it('marks the last move and a check in the picture', () => {
  const { start, state } = play({}, 'e4 d5 Bb5');
  expect(chess.picture!(start)).not.toMatch(/last-move|"check"/);
  expect(chess.picture!(state)).toContain('class="last-move" d="M500 700h100v100h-100zM100 300h');
  expect(chess.picture!(state)).toContain('class="check" d="M400 0h');
});

describe('the record', () => {
  const write = (game: ReturnType<typeof play>, names: (string | null)[], result: Result | null = null, more = {}) =>
    chess.record!.write({ ...game, names, result, createdAt: new Date('2026-03-04T05:06:07Z'), ...more }, spectator);

  it('has the seven standard tags', () => {
    expect(write(play({}, 'f3 e5 g4 Qh4'), ['one', null], { winners: [1], reason: 'checkmate' }).split('\n')).toEqual([
      '[Event "?"]',
      '[Site "?"]',
      '[Date "2026.03.04"]',
      '[Round "-"]',
      '[White "one"]',
      '[Black "?"]',
      '[Result "0-1"]',
      '[Termination "normal"]',
      '',
      '1. f3 e5 2. g4 Qh4# 0-1',
      '',
      '',
    ]);
  });

  it('has the other tags in ASCII order', () => {
    const more = { clock: { initialSeconds: 300, incrementSeconds: 2 }, ratings: [1612, null] };
    const pgn = write(play({ chess960: 518 }, 'e4'), [], { winners: [0], reason: 'timeout' }, more);
    expect(pgn.split('\n').slice(7, 15)).toEqual([
      '[BlackElo "?"]',
      '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]',
      '[SetUp "1"]',
      '[Termination "time forfeit"]',
      '[TimeControl "300+2"]',
      '[Variant "Chess960"]',
      '[WhiteElo "1612"]',
      '',
    ]);
  });

  it.each([
    [{ clock: null }, '[TimeControl "-"]'],
    [{ clock: { initialSeconds: 600, incrementSeconds: 0 } }, '[TimeControl "600"]'],
    [{ clock: { perMoveSeconds: 86_400 } }, '[TimeControl "1/86400"]'],
    [{}, '[Termination "unterminated"]'],
    [{ aborted: true }, '[Termination "abandoned"]'],
    [{ result: { winners: [], reason: 'move-limit' } }, '[Termination "adjudication"]'],
  ])('says of %j: %s', (more, tag) => expect(write(play({}, 'e4'), [], null, more)).toContain(tag));

  it('gives the clock after each move, in lines under 80 characters', () => {
    const game = play({}, 'e4 e5 Nf3 Nc6');
    const left = [59_999, 3_661_000, 0, 30 * 86_400_000];
    const steps = game.steps.map((step, index) => ({ ...step, remainingMs: left[index] }));
    expect(write({ ...game, steps }, []).split('\n\n')[1]).toBe(
      '1. e4 {[%clk 0:00:59]} 1... e5 {[%clk 1:01:01]} 2. Nf3 {[%clk 0:00:00]}\n2... Nc6 {[%clk 720:00:00]} *',
    );
  });

  it('reads back with its position, its rules and any name', () => {
    const game = play({ fen: '1rk5/8/8/8/8/8/8/5KR1 b Kq - 0 7', chess960: true }, 'O-O-O O-O');
    const pgn = write(game, ['a"]<b>& 1-0', 'back\\slash\n']);
    expect(pgn).toContain('7... O-O-O 8. O-O *');
    expect(accepted(replayChess(pgn)).games).toMatchObject([
      {
        tags: { White: 'a"]<b>& 1-0', Black: 'back\\slash ', Variant: 'Chess960' },
        fen: chess.view(game.state, spectator).fen,
      },
    ]);
  });
});

describe('an analysis', () => {
  const surroundings = { random: seededRandom(1), now: () => 0 };

  it('gives each legal move with the position that it leads to', async () => {
    expect(accepted(await analyseChess({ fen: '7k/8/8/8/8/8/1q6/K7 w - - 0 1' }, surroundings))).toEqual({
      moves: [{ uci: 'a1b2', san: 'Kxb2', fen: '7k/8/8/8/8/8/1K6/8 b - - 0 1' }],
    });
  });

  it("gives the bot's choice, where there is a move", async () => {
    const ask = async (fen: string) => accepted(await analyseChess({ fen, bot: 3 }, surroundings));
    expect((await ask('6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1')).best?.san).toBe('Ra8#');
    expect(await ask('R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1')).toEqual({ moves: [] });
  });

  it('evaluates for White, with a line that starts with the choice', async () => {
    const ask = async (fen: string) => accepted(await analyseChess({ fen, bot: 4 }, surroundings));
    expect(await ask('r5k1/5ppp/8/8/8/8/1R3PPP/1q2R1K1 b - - 0 1')).toMatchObject({
      line: ['b1e1'],
      evaluation: -1000,
    });
    // The only move is searched far enough to see the mate that follows.
    expect(await ask('4r1Qk/6pp/7N/8/8/8/8/6K1 b - - 0 1')).toMatchObject({ line: ['e8g8', 'h6f7'], evaluation: 1000 });
  });
});
