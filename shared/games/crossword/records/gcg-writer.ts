import { writeTiles } from '../../../words/spelling.ts';
import type { Tile } from '../../../words/tiles.ts';
import type { History, Step, Viewer } from '../../game.ts';
import { recordPlacement } from '../notation/placement.ts';
import { seesRack } from '../referee/view.ts';
import { playerName } from '../referee/wording.ts';
import { CHALLENGE_BONUS } from '../rules/apply.ts';
import { type Move, unpack } from '../rules/move.ts';
import { isOutPlayPending, rackOf, type State, setOf } from '../rules/state.ts';

interface Event {
  readonly seat: number;
  readonly rack: readonly Tile[];
  readonly move: string;
  /** With its sign, which even 0 has. */
  readonly points: string;
}

const writeRack = (rack: readonly Tile[]): string => writeTiles(rack.toSorted());

function challengeEvents({ seat, before, after }: Step<State, Move>, upheld: boolean): Event[] {
  const play = before.challengeable;
  if (!play) return [];
  const maker = { seat: play.seat, rack: rackOf(after, play.seat) };
  if (!upheld) return [{ ...maker, move: '--', points: `-${play.score}` }];
  const { challenge } = before.rules;
  if (challenge !== 'double') return [{ ...maker, move: '(challenge)', points: `+${CHALLENGE_BONUS[challenge] ?? 0}` }];
  return isOutPlayPending(before) ? [] : [{ seat, rack: rackOf(before, seat), move: '-', points: '+0' }];
}

function eventsOf(step: Step<State, Move>, viewer: Viewer): Event[] {
  const { seat, before } = step;
  const action = unpack(step.move);
  const turn = (move: string, score = 0) => [{ seat, rack: rackOf(before, seat), move, points: `+${score}` }];
  switch (action.type) {
    case 'place':
      return turn(recordPlacement(before.board, action.placement), action.score);
    case 'exchange':
      return turn(`-${seesRack(viewer, seat) ? writeRack(action.tiles) : action.tiles.length}`);
    case 'pass':
      return isOutPlayPending(before) ? [] : turn('-');
    case 'challenge':
      return challengeEvents(step, action.badWords.length === 0);
    case 'drop-out':
    case 'conclude':
      return [];
  }
}

function finalEvents({ ending, players, rules }: State): Event[] {
  if (!ending) return [];
  const seats = [...players.entries()].filter(([, { playing }]) => playing);
  const left = writeRack(seats.flatMap(([, { rack }]) => rack));
  const gains = seats
    .filter(([, { rack }]) => rack.length === 0)
    .map(([seat, { adjustment }]) => ({ seat, rack: [], move: `(${left})`, points: `+${adjustment}` }));
  if (ending !== 'scoreless-turns' && rules.endRack === 'double') return gains;
  const losses = seats
    .filter(([, { rack }]) => rack.length > 0)
    .map(([seat, { rack, adjustment }]) => ({
      seat,
      rack,
      move: `(${writeRack(rack)})`,
      points: `-${-adjustment}`,
    }));
  return [...gains, ...losses];
}

/** A nick is one word with no colon, and no two are the same. */
function nicksOf(names: readonly string[]): string[] {
  const nicks = names.map((name) => name.replace(/[\s:]/g, '_'));
  return new Set(nicks).size === nicks.length ? nicks : nicks.map((nick, seat) => `${nick}_${seat + 1}`);
}

/** The match as GCG, with only the racks that the viewer may see. */
export function writeRecord({ start, steps, names: given, result }: History<State, Move>, viewer: Viewer): string {
  const end = steps.at(-1)?.after ?? start;
  const names = start.players.map((_, seat) => given[seat]?.replace(/[\s\p{Cc}]+/gu, ' ').trim() || playerName(seat));
  const nicks = nicksOf(names);
  const totals = names.map(() => 0);

  function writeEvent({ seat, rack, move, points }: Event): string {
    totals[seat] = (totals[seat] ?? 0) + Number(points);
    const shown = seesRack(viewer, seat) ? writeRack(rack) : '';
    return `>${nicks[seat]}: ${shown && `${shown} `}${move} ${points} ${totals[seat]}`;
  }

  const played = steps.flatMap((step) => {
    const action = unpack(step.move);
    return action.type === 'drop-out'
      ? `#note ${nicks[action.seat]} drops out`
      : eventsOf(step, viewer).map(writeEvent);
  });
  const racks = end.players.flatMap(({ rack }, seat) =>
    !end.ending && seesRack(viewer, seat) && rack.length > 0 ? `#rack${seat + 1} ${writeRack(rack)}` : [],
  );
  const winners = result?.winners.map((seat) => nicks[seat]).join(', ');
  return [
    '#character-encoding UTF-8',
    ...names.map((name, seat) => `#player${seat + 1} ${nicks[seat]} ${name}`),
    `#lexicon ${start.rules.lexicon}`,
    `#tile-distribution ${setOf(start).language.toLowerCase()}`,
    ...played,
    ...(viewer.over ? finalEvents(end).map(writeEvent) : []),
    ...(result && !end.ending ? [`#note Ended by ${result.reason}${winners && `, won by ${winners}`}`] : []),
    ...racks,
    '',
  ].join('\n');
}
