import type { Step } from '../../game.ts';
import { NetworkEvaluator } from '../bot/network/network.ts';
import { MATE, MOST_PLIES, negated, shiftMateScore } from '../bot/score.ts';
import { type SearchResult, search } from '../bot/search.ts';
import { TranspositionTable } from '../bot/transposition-table.ts';
import { claimOf, endingOf } from '../rules/endings.ts';
import { legalMoves } from '../rules/legal-moves.ts';
import { type Move, NULL_MOVE } from '../rules/move.ts';
import type { Side } from '../rules/piece.ts';
import type { ChessState } from '../rules/state.ts';

export interface Finding {
  readonly turn: Side;
  /** For the side to move. */
  readonly score: number;
  /** Of the move played and of the best other one: `-MATE` where there is none. */
  readonly playedScore: number;
  readonly otherScore: number;
  /** Absent where the move played was the best. */
  readonly betterLine?: readonly Move[];
}

const ANALYSIS = {
  depth: MOST_PLIES / 2,
  noise: 0,
  seed: 0,
  skipsQuiescence: false,
  isAnalysis: true,
  isOutOfTime: () => false,
};

/**
 * What is known of each position of one game, by ply. The move played is never searched: it is worth what the next
 * position is, so all that the players went on to show counts in hindsight. Only the best of the others is looked for.
 */
export class Study {
  private readonly states: readonly ChessState[];
  private readonly played: readonly Move[];
  private readonly alternatives: (SearchResult | undefined)[] = [];
  private readonly evaluator = new NetworkEvaluator();
  private readonly table = new TranspositionTable(Infinity);

  constructor(start: ChessState, steps: readonly Step<ChessState, Move>[]) {
    this.states = [start, ...steps.map(({ after }) => after)];
    this.played = steps.map(({ move }) => move);
  }

  /** Shares a budget among the positions by weight, from the last to the first, and yields the share that is spent. */
  *search(budget: number, weightOf: (ply: number) => number): Generator<number, void, void> {
    const { states, played, table, evaluator } = this;
    const open = [...states.entries()]
      .filter(([ply, { position }]) => legalMoves(position).some((move) => move !== played[ply]))
      .map(([ply, state]) => ({ ply, state, weight: weightOf(ply) }));
    const total = open.reduce((sum, { weight }) => sum + weight, 0);
    let spent = 0;
    for (const { ply, state, weight } of open.reverse()) {
      const nodes = Math.ceil((budget * weight) / total);
      this.alternatives[ply] = search(state, { ...ANALYSIS, evaluator, table, nodes, excluded: played[ply] });
      spent += weight;
      yield spent / total;
    }
  }

  findings(): Finding[] {
    const findings: Finding[] = [];
    for (const [ply, state] of [...this.states.entries()].reverse()) {
      findings.push(this.judge(ply, state, findings.at(-1)));
    }
    return findings.reverse();
  }

  private judge(ply: number, state: ChessState, next: Finding | undefined): Finding {
    const other = this.alternatives[ply];
    const isPlayed = next !== undefined && this.played[ply] !== NULL_MOVE;
    const playedScore = isPlayed ? shiftMateScore(negated(next.score), -1) : -MATE;
    const finding = { turn: state.position.turn, playedScore, otherScore: other?.score ?? -MATE };
    // A record may play on past a draw, so an ending counts only where no move follows.
    const ending = isPlayed ? null : (endingOf(state) ?? claimOf(state));
    if (ending) return { ...finding, score: ending === 'checkmate' ? -MATE : 0 };
    if (other && other.score > playedScore) return { ...finding, score: other.score, betterLine: other.line };
    return { ...finding, score: playedScore };
  }
}
