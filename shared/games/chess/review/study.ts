import type { Step } from '../../game.ts';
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
  private readonly table = new TranspositionTable(Infinity);

  constructor(start: ChessState, steps: readonly Step<ChessState, Move>[]) {
    this.states = [start, ...steps.map(({ after }) => after)];
    this.played = steps.map(({ move }) => move);
  }

  search(ply: number, nodes: number): void {
    const state = this.states[ply];
    const excluded = this.played[ply];
    if (!state || legalMoves(state.position).every((move) => move === excluded)) return;
    this.alternatives[ply] = search(state, { ...ANALYSIS, nodes, excluded, table: this.table });
  }

  findings(): Finding[] {
    const findings: Finding[] = [];
    for (const [ply, state] of [...this.states.entries()].reverse()) {
      findings.push({ turn: state.position.turn, ...this.judge(ply, state, findings.at(-1)) });
    }
    return findings.reverse();
  }

  private judge(ply: number, state: ChessState, next: Finding | undefined): Omit<Finding, 'turn'> {
    const alternative = this.alternatives[ply];
    if (!next) {
      const ending = endingOf(state) ?? claimOf(state);
      if (ending) return { score: ending === 'checkmate' ? -MATE : 0 };
    }
    const isPlayed = next && this.played[ply] !== NULL_MOVE;
    const score = isPlayed ? shiftMateScore(negated(next.score), -1) : -MATE;
    if (alternative && alternative.score > score) return { score: alternative.score, betterLine: alternative.line };
    // Only a pass can follow a stalemate.
    return { score: isPlayed ? score : 0 };
  }
}
