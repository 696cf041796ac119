import { writeTiles } from '../../../words/spelling.ts';
import { pointsOf, type Tile, unplayed } from '../../../words/tiles.ts';
import type { History, Step, Viewer } from '../../game.ts';
import { tournamentName } from '../notation/language.ts';
import { recordPlacement } from '../notation/placement.ts';
import { seesRack } from '../referee/view.ts';
import { listed, playerName } from '../referee/wording.ts';
import { CHALLENGE_BONUS } from '../rules/apply.ts';
import { seatOut } from '../rules/ending.ts';
import { type Move, unpack } from '../rules/move.ts';
import { isOutPlayPending, rackOf, type State } from '../rules/state.ts';
import { writeVariant } from './gcg-variant.ts';

interface Event {
  readonly seat: number;
  readonly rack: readonly Tile[];
  /** The tiles that everyone saw. Other programs need a rack, so these stand in for one that is hidden. */
  readonly laid?: readonly Tile[];
  readonly move: string;
  /** With its sign, which even 0 has. */
  readonly points: string;
}

const writeRack = (rack: readonly Tile[]): string => writeTiles(rack.toSorted());

function challengeEvents({ seat, before, after }: Step<State, Move>, upheld: boolean): Event[] {
  const play = before.challengeable;
  if (!play) return [];
  const maker = { seat: play.seat, rack: rackOf(after, play.seat) };
  if (!upheld) return [{ ...maker, laid: play.placement.tiles, move: '--', points: `-${play.score}` }];
  const { challenge } = before.rules;
  if (challenge !== 'double') return [{ ...maker, move: '(challenge)', points: `+${CHALLENGE_BONUS[challenge] ?? 0}` }];
  return isOutPlayPending(before) ? [] : [{ seat, rack: rackOf(before, seat), move: '-', points: '+0' }];
}

function eventsOf(step: Step<State, Move>, viewer: Viewer): Event[] {
  const { seat, before } = step;
  const action = unpack(step.move);
  const turn = (move: string, score = 0, laid: readonly Tile[] = []) => [
    { seat, rack: rackOf(before, seat), laid, move, points: `+${score}` },
  ];
  switch (action.type) {
    case 'place':
      return turn(recordPlacement(before.board, action.placement), action.score, action.placement.tiles);
    case 'exchange':
      return turn(`-${seesRack(viewer, seat) ? writeRack(action.tiles) : action.tiles.length}`);
    case 'pass':
      return isOutPlayPending(before) ? [] : turn('-');
    case 'challenge':
      return challengeEvents(step, action.badWords.length === 0);
    case 'drop-out':
    case 'conclude':
    case 'overtime':
      return [];
  }
}

/**
 * MAGPIE knows only the doubled rack. Between two players that gives the same spread as a transfer, so a transfer is
 * written that way too, and the header's `endRack` tells our own reader to share it out again.
 */
const isDoubledTransfer = (end: State): boolean =>
  end.rules.endRack === 'transfer' && end.players.length === 2 && end.ending !== null && seatOut(end) >= 0;

function finalEvents(end: State): Event[] {
  if (!end.ending) return [];
  const { set } = end.variant;
  const holders = end.players.flatMap(({ playing, rack }, seat) =>
    playing && rack.length > 0 ? { seat, rack, move: `(${writeRack(rack)})`, points: `-${pointsOf(rack, set)}` } : [],
  );
  const seat = seatOut(end);
  if (seat < 0 || holders.length === 0) return holders;
  const left = holders.flatMap(({ rack }) => rack);
  const isDoubled = end.rules.endRack === 'double' || isDoubledTransfer(end);
  const points = `+${(isDoubled ? 2 : 1) * pointsOf(left, set)}`;
  return [{ seat, rack: [], move: `(${writeRack(left)})`, points }, ...(isDoubled ? [] : holders)];
}

function overtimeEvents({ move, after }: Step<State, Move>): Event[] {
  const action = unpack(move);
  const penalties = action.type === 'overtime' ? action.penalties : [];
  return penalties.flatMap((points, seat) =>
    points > 0 ? { seat, rack: rackOf(after, seat), move: '(time)', points: `-${points}` } : [],
  );
}

/** No text may pass for an event. */
const asText = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/>(?= ?\S+:)/g, '›');

/** No nick may pass for a pragma. MAGPIE wants both names and nicks to differ. */
function playersOf(given: readonly (string | null | undefined)[]): { nick: string; name: string }[] {
  const players = given.map((text, seat) => {
    const name = asText(text ?? '') || playerName(seat);
    return { nick: name.replace(/[ :#>›]/g, '_'), name };
  });
  if (new Set(players.map(({ nick }) => nick)).size === players.length) return players;
  return players.map(({ nick, name }, seat) => ({ nick: `${nick}_${seat + 1}`, name: `${name} (${seat + 1})` }));
}

/** What the events cannot say of how the match ended. */
function endNotes(end: State, { result, aborted }: History<State, Move>, nicks: readonly string[]): string[] {
  const scores = listed(end.players.map(({ score }, seat) => `${nicks[seat]} ${score}`));
  const transfer = isDoubledTransfer(end)
    ? [`The rack was transferred, not doubled, for final scores of ${scores}`]
    : [];
  if (aborted) return [...transfer, 'Aborted'];
  if (!result || result.reason === end.ending) return transfer;
  const winners = result.winners.map((seat) => nicks[seat]).join(', ');
  return [...transfer, `Ended by ${result.reason}${winners && `, won by ${winners}`}`];
}

/** The match as GCG, with only the racks that the viewer may see. */
export function writeRecord(history: History<State, Move>, viewer: Viewer): string {
  const { start, steps, names, event } = history;
  const end = steps.at(-1)?.after ?? start;
  const players = playersOf(start.players.map((_, seat) => names[seat]));
  const nicks = players.map(({ nick }) => nick);
  const totals = players.map(() => 0);

  // An empty rack keeps its place, between two spaces, or Macondo takes `(challenge)` for tiles.
  function writeEvent({ seat, rack, laid = [], move, points }: Event): string {
    totals[seat] = (totals[seat] ?? 0) + Number(points);
    const shown = seesRack(viewer, seat) ? rack : laid.map(unplayed);
    return `>${nicks[seat]}: ${writeRack(shown)} ${move} ${points} ${totals[seat]}`;
  }

  const played = steps.flatMap((step) => {
    const action = unpack(step.move);
    return action.type === 'drop-out'
      ? `#note ${nicks[action.seat]} drops out`
      : eventsOf(step, viewer).map(writeEvent);
  });
  const seen = end.players.flatMap(({ rack }, seat) =>
    !end.ending && seesRack(viewer, seat) && rack.length > 0 ? { seat, tiles: writeRack(rack) } : [],
  );
  // MAGPIE takes nothing after a `#rack` line, not even a second, and no note before the first event.
  const lastRack = seen.find(({ seat }) => seat === end.turn) ?? seen[0];
  const notes = [
    ...endNotes(end, history, nicks),
    ...seen.filter((rack) => rack !== lastRack).map(({ seat, tiles }) => `${nicks[seat]} holds ${tiles}`),
  ];
  const { tiles, lexicon, challenge, endRack } = start.rules;
  const rules = `Played with lexicon=${lexicon} challenge=${challenge} endRack=${endRack}`;
  const knownLexicon = tournamentName(lexicon, tiles);
  return [
    '#character-encoding UTF-8',
    ...players.map(({ nick, name }, seat) => `#player${seat + 1} ${nick} ${name}`),
    ...(event ? [`#title ${asText(event.name)}, round ${event.round}`] : []),
    `#description ${[rules, ...(played.length > 0 ? [] : notes)].join('. ')}`,
    ...(knownLexicon ? [`#lexicon ${knownLexicon}`] : []),
    ...writeVariant(start.rules, start.variant.set.language),
    ...played,
    ...(viewer.over ? [...finalEvents(end), ...steps.flatMap(overtimeEvents)].map(writeEvent) : []),
    ...(played.length > 0 ? notes.map((note) => `#note ${note}`) : []),
    ...(lastRack ? [`#rack${lastRack.seat + 1} ${lastRack.tiles}`] : []),
    '',
  ].join('\n');
}
