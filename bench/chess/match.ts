import { chooseMove } from '../../shared/games/chess/bot/bot.ts';
import { HandEvaluator } from '../../shared/games/chess/bot/evaluation.ts';
import { levelOf } from '../../shared/games/chess/bot/levels.ts';
import { search } from '../../shared/games/chess/bot/search.ts';
import { initialPosition } from '../../shared/games/chess/notation/fen.ts';
import type { RecordedGame } from '../../shared/games/chess/records/games.ts';
import { judge } from '../../shared/games/chess/referee/judge.ts';
import { claimOf, endingOf } from '../../shared/games/chess/rules/endings.ts';
import type { Move } from '../../shared/games/chess/rules/move.ts';
import { WHITE } from '../../shared/games/chess/rules/piece.ts';
import { advance, type ChessState, startFrom } from '../../shared/games/chess/rules/state.ts';
import type { Step } from '../../shared/games/game.ts';
import { pick, seededRandom } from '../../shared/random.ts';

/** Is given the game's moves so far, and the state that they lead to. */
export type Player = (state: ChessState, moves: readonly Move[]) => Move | Promise<Move>;

export interface Terms {
  readonly games: number;
  /** Ends a game once a short search has seen one side six pawns ahead for eight plies running. */
  readonly adjudicate: boolean;
}

/** Each is played twice in a row, with colours swapped. */
const OPENINGS = [
  'e4 e5 Nf3 Nc6 Bb5 a6',
  'd4 d5 c4 e6 Nc3 Nf6',
  'e4 c5 Nf3 d6 d4 cxd4',
  'd4 Nf6 c4 g6 Nc3 Bg7',
  'e4 e6 d4 d5 Nc3 Nf6',
  'c4 e5 Nc3 Nf6 Nf3 Nc6',
  'e4 c6 d4 d5 e5 Bf5',
  'd4 Nf6 c4 e6 Nc3 Bb4',
  'e4 e5 Nf3 Nc6 Bc4 Bc5',
  'd4 d5 c4 c6 Nf3 Nf6',
  'Nf3 d5 g3 Nf6 Bg2 e6',
  'e4 d5 exd5 Qxd5 Nc3 Qa5',
  'd4 d5 Bf4 Nf6 e3 c5',
  'e4 e5 Nf3 Nc6 d4 exd4',
  'e4 d6 d4 Nf6 Nc3 g6',
  'd4 f5 g3 Nf6 Bg2 e6',
  'e4 c5 c3 Nf6 e5 Nd5',
  'c4 c5 Nc3 Nc6 g3 g6',
  'e4 e5 Nf3 Nf6 Nxe5 d6',
  'd4 d5 c4 dxc4 Nf3 Nf6',
];

const MOST_PLIES = 400;
const DECISIVE_LEAD = 600;
const DECISIVE_PLIES = 8;
const ADJUDICATION_SEARCH = {
  evaluator: new HandEvaluator(),
  depth: 3,
  nodes: 2_000,
  noise: 0,
  seed: 0,
  skipsQuiescence: false,
  isOutOfTime: () => false,
};

/** A bot whose clock stands still, so that only its nodes bound it and a busy machine changes nothing. */
export function botPlayer(level: number, mostNodes = Infinity): Player {
  const turn = { level, milliseconds: Infinity, random: seededRandom(level), now: () => 0 };
  const settings = { ...levelOf(level), nodes: Math.min(levelOf(level).nodes, mostNodes) };
  return (state) => chooseMove(state, turn, settings);
}

/** A seeded game between amateurs: each move is chosen by a level from 2 to 4, so that errors of every depth occur. */
export function amateurGame(seed: number, mostPlies: number): Pick<RecordedGame, 'start' | 'steps'> {
  const random = seededRandom(seed);
  const start = startFrom(initialPosition());
  const opening = pick(OPENINGS, random).split(' ');
  const steps: Step<ChessState, Move>[] = [];
  for (let before = start; steps.length < mostPlies && !(endingOf(before) ?? claimOf(before)); ) {
    const bookMove = opening[steps.length];
    const turn = { level: pick([2, 3, 3, 4], random), milliseconds: Infinity, random, now: () => 0 };
    const move = bookMove ? moveFrom(before, bookMove) : chooseMove(before, turn);
    const after = advance(before, move);
    steps.push({ seat: before.position.turn, move, before, after });
    before = after;
  }
  return { start, steps };
}

export function moveFrom(state: ChessState, text: string): Move {
  const move = judge(state.position, text);
  if (!move.ok) throw new Error(move.detail);
  return move.value;
}

/** White's points. A draw that can be claimed is claimed. */
async function playGame(players: readonly Player[], opening: readonly string[], adjudicate: boolean): Promise<number> {
  let state = startFrom(initialPosition());
  let streak = 0;
  for (const moves: Move[] = []; moves.length < MOST_PLIES; ) {
    const bookMove = opening[moves.length];
    const move = bookMove ? moveFrom(state, bookMove) : await players[state.position.turn]!(state, moves);
    moves.push(move);
    state = advance(state, move);
    const isWhitesTurn = state.position.turn === WHITE;
    const ending = endingOf(state) ?? claimOf(state);
    if (ending) return ending === 'checkmate' ? Number(!isWhitesTurn) : 0.5;
    if (!adjudicate) continue;
    const lead = search(state, ADJUDICATION_SEARCH).score * (isWhitesTurn ? 1 : -1);
    if (lead >= DECISIVE_LEAD) streak = Math.max(streak, 0) + 1;
    else streak = lead <= -DECISIVE_LEAD ? Math.min(streak, 0) - 1 : 0;
    if (Math.abs(streak) >= DECISIVE_PLIES) return Number(streak > 0);
  }
  return 0.5;
}

/** Plays a match and sums it up from the first player's side. The running score goes to standard error. */
export async function playMatch(first: Player, second: Player, { games, adjudicate }: Terms): Promise<string> {
  const points: number[] = [];
  const summary = () => {
    const count = (wanted: number) => points.filter((point) => point === wanted).length;
    const percentage = ((100 * (count(1) + count(0.5) / 2)) / points.length).toFixed(1);
    return `${percentage}% of ${points.length} games (+${count(1)} =${count(0.5)} -${count(0)})`;
  };
  for (let game = 0; game < games; game++) {
    const opening = OPENINGS[(game >> 1) % OPENINGS.length]!.split(' ');
    if (game % 2 === 0) points.push(await playGame([first, second], opening, adjudicate));
    else points.push(1 - (await playGame([second, first], opening, adjudicate)));
    if (points.length % 10 === 0 && points.length < games) console.error(`  ${summary()}`);
  }
  return summary();
}
