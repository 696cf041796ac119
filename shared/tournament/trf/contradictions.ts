import { excerpt } from '../../text.ts';
import { type Refusal, refuse } from '../../verdict.ts';
import { type Outcome, pointsOf } from '../tournament.ts';
import { faultAt, type PlayerLine } from './player-line.ts';

export interface PlayerRow extends PlayerLine {
  readonly outcomes: Outcome[];
}

type Meeting = Extract<Outcome, { opponent: number }>;

function disagreement(number: number, own: Meeting, other: Outcome | undefined): string | undefined {
  if (!other || !('opponent' in other) || other.opponent !== number)
    return 'only one of them has the other as opponent';
  if (own.colour && own.colour === other.colour) return `both have ${own.colour}`;
  if (own.kind !== other.kind) return 'only one of them has a forfeit';
  const total = own.points + other.points;
  if (total === 2) return 'both win';
  return own.kind === 'game' && total !== 1 ? 'their results do not add up to one point' : undefined;
}

/** Each game is written twice, once for each player. This finds the first whose two halves do not fit. */
export function faultInGames(rows: ReadonlyMap<number, PlayerRow>): Refusal | undefined {
  for (const { line, number, outcomes } of rows.values()) {
    for (const [i, outcome] of outcomes.entries()) {
      if (!('opponent' in outcome)) continue;
      const opponent = rows.get(outcome.opponent);
      if (!opponent)
        return faultAt(line, `the opponent in round ${i + 1}, number ${outcome.opponent}, is not in the file`);
      if (opponent.number === number) return faultAt(line, `number ${number} is their own opponent in round ${i + 1}`);
      const cause = disagreement(number, outcome, opponent.outcomes[i]);
      if (cause) {
        const game = `round ${i + 1} between numbers ${number} and ${opponent.number}`;
        return refuse('unreadable-file', `Line ${line} and line ${opponent.line} disagree on ${game}: ${cause}`);
      }
    }
  }
  return undefined;
}

/** The points column may be blank, and may or may not count the byes that are written ahead. */
export function faultInPoints(rows: Iterable<PlayerRow>, held: number): Refusal | undefined {
  for (const { line, points, outcomes } of rows) {
    const totals = [held, held + 1, outcomes.length].map((rounds) => pointsOf(outcomes.slice(0, rounds)));
    if (points !== '' && !totals.includes(Number(points.replace(',', '.')))) {
      return faultAt(line, `columns 81 to 84 give "${excerpt(points)}" points, but the results add up to ${totals[0]}`);
    }
  }
  return undefined;
}
