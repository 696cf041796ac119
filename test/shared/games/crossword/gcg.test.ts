import { describe, expect, test } from 'vitest';
import { looksLikeGcg, replayCrossword } from '../../../../shared/games/crossword/replay.ts';
import { accepted, bundled, refusal } from '../../words/fixtures.ts';
import { AFTERWARDS, seatedAt, Table } from './table.ts';

const HEADER = '#player1 ann Ann\n#player2 bob Bob\n';
const replay = (events: string) => accepted(replayCrossword(HEADER + events));
const summary = (events: string) => replay(events).events.map(({ seat, type, score }) => `${seat} ${type} ${score}`);

describe('reading', () => {
  test('knows every kind of event', () => {
    const events = `>ann: JOINTAB 8D JOINT +40 40
      >ann: (challenge) +5 45
      >bob: IIIU -4 +0 0
      >ann: -AB +0 45
      >bob: SZ? I6 ZaS +24 24
      >bob: SZ? --  -24 0
      >ann: ABC -  +0 45
      >bob: S 8d (JOINT)S +13 13 JOINTS, a hook
      >bob: (TIME) +12 25
      >ann: TIME (TIME) +-6 39
      >ann: (time) -10 29`;
    expect(summary(events)).toEqual([
      '0 place 40',
      '0 challenge-bonus 5',
      '1 exchange 0',
      '0 exchange 0',
      '1 place 24',
      '1 withdraw -24',
      '0 pass 0',
      '1 place 13',
      '1 went-out 12',
      '0 rack-penalty -6',
      '0 time-penalty -10',
    ]);
    expect(replay(events)).toMatchObject({ players: [{ score: 29 }, { score: 25 }], mismatches: [] });
  });

  test('reports wrong points, but not the totals that follow from them', () => {
    const { mismatches, players } = replay('>ann: 8D JOINT +42 42\n>bob: - +0 0\n>ann: 8D .....S +13 55');
    expect([mismatches, players[0]!.score]).toEqual([[{ line: 3, recorded: 42, computed: 40 }], 53]);
  });

  test('takes going out at single or double value', () => {
    expect(['+10', '+20', '+15'].map((points) => replay(`>ann: (Q) ${points} 0`).players[0]!.score)).toEqual([
      10, 20, 20,
    ]);
  });

  test('passes over stray lines, and needs no header', () => {
    const { players } = accepted(
      replayCrossword('#note see\n> what I said: nothing\nthere\n>zoe: 8D JOINT +40 40\n>al: - +0 0'),
    );
    expect(players).toEqual([
      { nick: 'zoe', name: 'zoe', score: 40 },
      { nick: 'al', name: 'al', score: 0 },
    ]);
  });

  test.each([
    ['case', HEADER, 'ANN', 'BOB'],
    ['a name', '#player1 a Ann Lee\n#player2 b Bob\n', 'Ann_Lee', 'Bob'],
    ['a space', '#player1 Ann Lee Ann Lee\n#player2 Bob Day Bob Day\n', 'Ann Lee', 'Bob Day'],
  ])('finds the declared players though a nick differs by %s', (_, header, first, second) => {
    const { players } = accepted(replayCrossword(`${header}>${first}: 8D JOINT +40 40\n>${second}: I6 ZaS +24 24`));
    expect(players.map(({ score }) => score)).toEqual([40, 24]);
  });

  test("passes over a player's remark, and reads a starred word and spaced points", () => {
    expect(summary('>ann: 8D JOINT* + 40 40\n#note she said\n>bob: nice, 40 points!')).toEqual(['0 place 40']);
  });

  test("takes the tiles from the record's own lexicon or distribution, for its words too", () => {
    expect(accepted(replayCrossword('#lexicon OSPS49\n>a: 8H KOT +10 10')).mismatches).toEqual([]);
    const spanish = replayCrossword('#tile-distribution spanish\n>a: 8H [CH]E +12 12', { lexicon: 'es' }, bundled);
    expect(accepted(spanish).events).toMatchObject([{ badWords: [] }]);
  });

  test('tells apart players who share a nick', () => {
    const record =
      '#player1 x One\n#player2 x Two\n>x: 8D JOINT +40 40\n>x: 8D JOINTS +13 13\n>x: -- -13 0\n>x: - +0 40';
    expect(accepted(replayCrossword(record)).events.map(({ seat }) => seat)).toEqual([0, 1, 1, 0]);
  });

  test.each([
    ['césar', Buffer.from('#player1 césar', 'latin1')],
    ['césar', Buffer.from('#character-encoding ISO-8859-2\n#player1 césar')],
    ['césar', Buffer.from('#character-encoding unheard-of\n#player1 césar', 'latin1')],
    ['łoś', Buffer.from('#character-encoding ISO-8859-2\n#player1 \xb3o\xb6', 'latin1')],
  ])('decodes the nick %s (%#)', (nick, file) => {
    expect(accepted(replayCrossword(file)).players[0]!.nick).toBe(nick);
  });

  test.each(['[CH]E', '|CH|E', 'CHE'])('reads the Spanish %s', (word) => {
    expect(accepted(replayCrossword(`#tile-distribution spanish\n>a: 8H ${word} +12 12`)).mismatches).toEqual([]);
  });

  test('checks words only with a lexicon, and adds messages and boards only when asked', () => {
    const record = `${HEADER}>ann: 8D JTOIN +40 40`;
    expect(Object.keys(accepted(replayCrossword(record)).events[0]!)).toEqual([
      'line',
      'seat',
      'type',
      'score',
      'move',
      'words',
    ]);
    expect(accepted(replayCrossword(record, { lexicon: 'en', steps: true }, bundled)).events[0]).toMatchObject({
      badWords: ['JTOIN'],
      message: 'Ann plays JTOIN at 8D for 40 points. The lexicon does not have JTOIN',
      board: expect.stringContaining('J T O I N'),
    });
  });

  test.each([
    ['Dear club,\nsee you on Friday.', refusal('unreadable-file', /not a GCG/)],
    [`${HEADER}>ann: 8N JOINT +40 40`, refusal('unreadable-file', /Line 3.*off the board/)],
    [`${HEADER}>ann: 8H ŁOŚ +18 18`, refusal('unreadable-file', /Line 3.*name its tiles/)],
    ['>a: ABIJNOT 8D JOINT\n>b: I6 ZaS +24 24', refusal('unreadable-file', /Line 1/)],
    [`#tile-distribution slovene\n${HEADER}`, refusal('unreadable-file', /no "slovene" tiles/)],
    [`#board-layout SuperCrosswordGame\n${HEADER}`, refusal('unreadable-file', /larger than 15×15/)],
    [`${HEADER}>ann: 8D JOINT`, refusal('unreadable-file', /Line 3/)],
    [`${HEADER}>ann: - +0 0\n${HEADER}`, refusal('unreadable-file', /second game/)],
    ['>ann: - +0 0\n'.repeat(5001), refusal('too-large', /5,000/)],
  ])('refuses what it cannot score (%#)', (file, expected) => {
    expect(replayCrossword(file)).toMatchObject(expected);
  });

  test('recognises a record', () => {
    expect([HEADER, '>a: 8D JOINT +40 40', '1. e4 e5', 'e2e4'].map(looksLikeGcg)).toEqual([true, true, false, false]);
  });
});

describe('writing', () => {
  test("shows only the viewer's racks while the game runs", () => {
    const table = new Table({ challenge: 'five-point', first: 'JOINTAB SEQZRL? AAAAA' });
    expect(table.play('8D JOINT', 'challenge', '8D JOINTS', '-AA').record(seatedAt(1), ['Ann Lee', null])).toBe(
      `#character-encoding UTF-8
#player1 Ann_Lee Ann Lee
#player2 Player_2 Player 2
#lexicon en
#tile-distribution english
>Ann_Lee: 8D JOINT +40 40
>Ann_Lee: (challenge) +5 45
>Player_2: ?ELQRSZ 8D .....S +13 13
>Ann_Lee: -2 +0 45
#rack2 ??ELQRZ
`,
    );
  });

  test('gives every player a penalty line after scoreless turns', () => {
    const table = new Table({ seats: 3, first: 'QZAAAAA EEEEEE? DDIIIII' }).play(...Array(9).fill('-'));
    expect(table.record().split('\n').slice(-4, -1)).toEqual([
      '>ann: AAAAAQZ (AAAAAQZ) -25 -25',
      '>bob: ?EEEEEE (?EEEEEE) -6 -6',
      '>cy: DDIIIII (DDIIIII) -9 -9',
    ]);
  });

  test('keeps any name from breaking the record', () => {
    const name = 'a: 8H QI +9 9\n>b';
    const record = new Table({ first: 'JOINTAB' }).play('8D JOINT', '-').record(AFTERWARDS, [name, name]);
    expect(accepted(replayCrossword(record)).players).toMatchObject([
      { name: 'a: 8H QI +9 9 >b', score: 40 },
      { score: 0 },
    ]);
  });
});
