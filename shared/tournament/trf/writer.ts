import { roundsPlanned } from '../pairing.ts';
import { standingsOf } from '../standings.ts';
import type { TieBreak } from '../tie-breaks.ts';
import { byNumber, type Outcome, outcomesOf, roundsHeld, type Tournament } from '../tournament.ts';
import { type Columns, PLAYER_COLUMNS, ROUND_WIDTH } from './columns.ts';

/** By half points. */
const RESULTS: Record<Outcome['kind'], string> = { game: '0=1', forfeit: '- +', bye: '  U', absence: 'ZHF' };

/** A name must not start a line of its own. Characters beyond U+FFFF go too: programs count their columns differently. */
const oneLine = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cc}\u2028\u2029\ufeff]/gu, ' ')
    .replace(/[\u{10000}-\u{10ffff}]/gu, '?');

function roundText(outcome: Outcome): string {
  const against = 'opponent' in outcome ? `${outcome.opponent} ${outcome.colour?.[0] ?? '-'}` : '0000 -';
  return `${against} ${RESULTS[outcome.kind][outcome.points * 2]}`.padStart(ROUND_WIDTH);
}

function playerText(fields: Record<keyof typeof PLAYER_COLUMNS, string>): string {
  let line = '001';
  for (const [field, [first, last]] of Object.entries(PLAYER_COLUMNS) as [keyof typeof fields, Columns][]) {
    const width = last - first + 1;
    const text = fields[field].slice(0, width);
    line = line.padEnd(first - 1) + (field === 'name' ? text : text.padStart(width));
  }
  return line;
}

function typeText({ system, cycles }: Tournament): string {
  if (system === 'swiss') return 'Swiss System';
  return cycles === 2 ? 'Double Round Robin' : 'Round Robin';
}

/** The tournament as FIDE's Tournament Report File. `tieBreaks` decide the ranks in it. */
export function writeTrf(tournament: Tournament, options: { tieBreaks?: readonly TieBreak[] } = {}): string {
  const [held, planned] = [roundsHeld(tournament), roundsPlanned(tournament)];
  const standings = new Map(standingsOf(tournament, options).map((standing) => [standing.number, standing]));
  const players = tournament.entrants.toSorted(byNumber).map((entrant) => {
    const standing = standings.get(entrant.number);
    const start = playerText({
      number: String(entrant.number),
      name: oneLine(entrant.name),
      rating: entrant.rating === undefined ? '' : String(Math.max(0, Math.round(entrant.rating))),
      points: standing?.points.toFixed(1) ?? '',
      rank: String(standing?.rank ?? ''),
    });
    return start + outcomesOf(entrant, Math.max(held, entrant.outcomes.length)).map(roundText).join('');
  });
  const header = [
    `012 ${oneLine(tournament.name)}`,
    `092 Individual: ${typeText(tournament)}`,
    ...(planned ? [`142 ${planned}`] : []),
    `152 ${tournament.firstColour === 'black' ? 'B' : 'W'}`,
  ];
  return `${[...header, ...players].join('\n')}\n`;
}
