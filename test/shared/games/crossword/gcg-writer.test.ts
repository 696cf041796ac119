import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayCrossword } from '../../../../shared/games/crossword/replay.ts';
import { splitTiles } from '../../../../shared/words/spelling.ts';
import { pointsOf, tileSet } from '../../../../shared/words/tiles.ts';
import { accepted } from '../../words/fixtures.ts';
import { AFTERWARDS, SPECTATOR, seatedAt, Table } from './table.ts';

const RESIGNED = { winners: [1], reason: 'resignation' };
const lastLines = (record, count) => record.trimEnd().split('\n').slice(-count);
const scoresIn = (record) => accepted(replayCrossword(record)).players.map(({ score }) => score);

test("a running game shows the viewer's racks, and of the others only the tiles laid", () => {
  const table = new Table({ challenge: 'five-point', first: 'JOINTAB SEQZRL? AAAAA' });
  expect(table.play('8D JOINT', 'challenge', '8D JOINTS', '-AA').record(seatedAt(1), ['Ann Lee', null])).toBe(
    `#character-encoding UTF-8
#player1 Ann_Lee Ann Lee
#player2 Player_2 Player 2
#description Played with lexicon=en challenge=five-point endRack=transfer
#tile-distribution english
>Ann_Lee: IJNOT 8D JOINT +40 40
>Ann_Lee:  (challenge) +5 45
>Player_2: ?ELQRSZ 8D .....S +13 13
>Ann_Lee:  -2 +0 45
#rack2 ??ELQRZ
`,
  );
  const withdrawn = new Table({ challenge: 'single', first: 'JOINT?B' }).play('8D JTOINx', 'challenge');
  expect(lastLines(withdrawn.record(SPECTATOR), 1)[0]).toMatch(/^>ann: \?IJNOT -- /);
});

test('scoreless turns give every player a penalty line', () => {
  const table = new Table({ seats: 3, first: 'QZAAAAA EEEEEE? DDIIIII' }).play(...Array(9).fill('-'));
  expect(lastLines(table.record(), 3)).toEqual([
    '>ann: AAAAAQZ (AAAAAQZ) -25 -25',
    '>bob: ?EEEEEE (?EEEEEE) -6 -6',
    '>cy: DDIIIII (DDIIIII) -9 -9',
  ]);
});

test('a transfer between two players is written doubled, and read back as it was', () => {
  const table = new Table({ challenge: 'single' }).withRacks('JOINT', 'QZ').play('8D JOINT').conclude();
  const record = table.record(AFTERWARDS, undefined, RESIGNED);
  expect(lastLines(record, 3)).toEqual([
    '>ann:  (QZ) +40 80',
    '#note The rack was transferred, not doubled, for final scores of ann 60 and bob -20',
    '#note Ended by resignation, won by bob',
  ]);
  expect(accepted(replayCrossword(record))).toMatchObject({
    players: [{ score: 60 }, { score: -20 }],
    events: [{ type: 'place' }, { type: 'went-out', score: 20 }, { type: 'rack-penalty', seat: 1, score: -20 }],
    mismatches: [],
  });
});

test.each([
  ['csw24', 'en', ['#lexicon CSW24']],
  ['OSPS50', 'pl', ['#lexicon OSPS50']],
  ['CSW24', 'nl', []],
  ['club', 'en', []],
])('the lexicon %s, with %s tiles, is declared as %j', (lexicon, tiles, lines) => {
  const table = new Table({ tiles });
  table.start = { ...table.start, rules: { ...table.start.rules, lexicon } };
  expect(table.record().match(/^#lexicon.*/gm) ?? []).toEqual(lines);
});

test.each([
  ['a: 8H QI +9 9\n>b', 'a: 8H QI +9 9\n>b'],
  ['ann', '>ann: - +0 0'],
  ['#title', '#player1 x'],
])('the names %j and %j cannot break the record', (...names) => {
  const record = new Table({ first: 'JOINTAB' }).play('8D JOINT', '-').record(AFTERWARDS, names);
  expect([scoresIn(record), faultsIn(record)]).toEqual([[40, 0], []]);
});

const EVENTS = {
  turn: /^[A-Z?]+ (\w+ [A-Za-z.]+ \+\d+|-[A-Z?]* \+0)$/,
  withdrawal: /^[A-Z?]+ -- -\d+$/,
  bonus: /^[A-Z?]* \(challenge\) \+\d+$/,
  out: /^ ?\([A-Z?]+\) \+\d+$/,
  penalty: /^([A-Z?]+) \(\1\) -\d+$/,
};

/** The lines of an English record that break what MAGPIE or Macondo require. */
function faultsIn(record) {
  const [, ...lines] = record.trimEnd().split('\n');
  const players = lines.splice(0, 2).map((line) => /^#player[12] ([^\s#>]+) (.+)/.exec(line));
  const faults = [1, 2].flatMap((part) => (players[0][part] === players[1][part] ? players[1][0] : []));
  const totals = [0, 0];
  let [turn, scoreless, scorelessBefore, last] = [0, 0, 0, undefined];

  function isSound(line, index) {
    if (line.startsWith('#rack')) return index === lines.length - 1;
    if (line.startsWith('#note ')) return last !== undefined;
    if (line.startsWith('#')) return /^#(description|tile-distribution) /.test(line) && last === undefined;
    const [, nick, event, points, total] = /^>(\S+): (.* (\S+)) (-?\d+)$/.exec(line);
    const seat = players.findIndex((player) => player[1] === nick);
    const kind = Object.keys(EVENTS).find((each) => EVENTS[each].test(event));
    const [before, rack] = [last, event.split(' ')[0]];
    last = { seat, rack, isPlacement: kind === 'turn' && !event.includes('-') };
    totals[seat] += Number(points);
    if (totals[seat] !== Number(total)) return false;
    const value = () => pointsOf(splitTiles(/\((.*)\)/.exec(event)[1]), tileSet('en'));
    const followsOwnPlay = before?.isPlacement && before.seat === seat;
    if (kind === 'turn') [scorelessBefore, scoreless] = [scoreless, last.isPlacement ? 0 : scoreless + 1];
    if (kind === 'withdrawal') scoreless = scorelessBefore + 1;
    return {
      turn: () => seat === turn++ % 2 && scorelessBefore < 6,
      withdrawal: () => followsOwnPlay && before.rack === rack,
      bonus: () => followsOwnPlay,
      out: () => Number(points) === 2 * value(),
      penalty: () => scoreless === 6 && Number(points) === -value(),
    }[kind]?.();
  }

  return [...faults, ...lines.filter((line, index) => !isSound(line, index))];
}

test('any finished game of two keeps to what MAGPIE and Macondo require, and reads back', () => {
  const games = fc.record({
    seed: fc.nat(),
    challenge: fc.constantFrom('void', 'single', 'five-point', 'double'),
    endRack: fc.constantFrom('transfer', 'double'),
  });
  const property = fc.property(games, fc.constantFrom(0, 1, 9, -1), (seating, resignedAfter) => {
    const table = new Table(seating).playOut();
    expect([faultsIn(table.record()), scoresIn(table.record())]).toEqual([[], table.scores]);

    table.steps.splice(resignedAfter);
    table.state = table.steps.at(-1)?.after ?? table.start;
    const record = table.conclude().record(AFTERWARDS, ['ann', 'ann'], RESIGNED);
    expect([faultsIn(record), scoresIn(record)]).toEqual([[], table.scores]);
  });
  fc.assert(property, { seed: 4, numRuns: 16 });
});
