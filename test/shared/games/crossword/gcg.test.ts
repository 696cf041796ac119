import { describe, expect, test } from 'vitest';
import { looksLikeGcg, replayCrossword } from '../../../../shared/games/crossword/replay.ts';
import { accepted, bundled, refusal } from '../../words/fixtures.ts';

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
    [`#lexicon SLV26\n${HEADER}`, refusal('unreadable-file', /no tiles.*SLV26/)],
    ['> so I said\n'.repeat(50_001), refusal('too-large', /50,000/)],
    [`#board-layout ...../...../..x../...../.....\n${HEADER}`, refusal('unreadable-file', /layout: row 3/)],
    [`#tile-counts A9=1 B2\n${HEADER}`, refusal('unreadable-file', /"B2"/)],
    [`#rack-size ten\n${HEADER}`, refusal('unreadable-file', /rackSize/)],
    [`${HEADER}>ann: 8D JOINT`, refusal('unreadable-file', /Line 3/)],
    [`${HEADER}>ann: - +0 0\n${HEADER}`, refusal('unreadable-file', /second game/)],
    ['>ann: - +0 0\n'.repeat(5001), refusal('too-large', /5,000/)],
  ])('refuses what it cannot score (%#)', (file, expected) => {
    expect(replayCrossword(file)).toMatchObject(expected);
  });

  test.each([
    '>ann ABIJNOT 8D JOINT +40 40',
    '>ann ABIJNOT 8D JOINT',
    '>anne; ABIJNOT 8D JOINT +40 40',
    'ann: ABIJNOT 8D JOINT +40 40',
    'ann ABIJNOT 8D JOINT +40 40',
    '#ann: ABIJNOT 8D JOINT +40 40',
    '#>ann: ABIJNOT 8D JOINT +40 40',
    '\u200b>ann: ABIJNOT - +0 0',
    '>ann: ABIJNOT -AB',
    '>ann: ABIJNOT 8D JOINT +40 40>bob: ?ELQRSZ I6 ZaS +24 24',
    `#note ${'so '.repeat(500)}>ann: ABIJNOT 8D JOINT +40 40`,
  ])('names the line of an event that it cannot read (%#)', (line) => {
    expect(replayCrossword(HEADER + line)).toMatchObject(refusal('unreadable-file', /^Line 3\b/));
  });

  test('lets a stray line hold figures, a note quote a move, and an event be padded', () => {
    const note = '#note or >ann: ABIJNOT 8G JOINT +26 26\nann: ABIJNOT 8H JOINT +26 26\nI6 ZaS +24 24 would follow';
    expect(summary(`Score: 400 - 350\n>ann:${' '.repeat(500)}8D JOINT +40 40\n${note}`)).toEqual(['0 place 40']);
  });

  test.each([
    ['sv', 'wEBB', 'WEBBS', [18, 10]],
    ['sv', 'æRA', 'ÆRAS', [4, 3]],
    ['es', 'kILO', '....S', [6, 4]],
    ['no', 'TAxI', 'TAXIS', [6, 4]],
    ['pl', 'vAT', 'vATY', [6, 5]],
    ['ca', 'wEB', '(W)EBS', [8, 5]],
  ])('takes a blank for a letter that %s has no tile for, as in %s', (tiles, first, second, scores) => {
    const { events } = accepted(replayCrossword(`>a: 8G ${first} +0 0\n>b: 8G ${second} +0 0`, { tiles }));
    expect(events.map(({ score }) => score)).toEqual(scores);
    expect(replayCrossword(`>a: 8G ${first.toUpperCase()} +0 0`, { tiles })).toMatchObject(refusal('unreadable-file'));
  });

  test.each([
    ['#lexicon DSW25', 12],
    ['#lexicon nl', 12],
    ['#lexicon Dutch', 12],
    ['#note LetterDistribution: dutch', 12],
    ['#lexicon CGL', 12],
    ['#lexicon sv_SE', 8],
    ['#lexicon NSWL23', 14],
    ['#lexicon en\n#tile-distribution dutch', 12],
  ])('after %j scores KAT as %i', (header, score) => {
    expect(accepted(replayCrossword(`${header}\n>a: 8H KAT +0 0`)).players[0].score).toBe(score);
  });

  test('reads a transfer as earlier versions wrote it', () => {
    const record = '#lexicon en\n>ann: JOINT 8D JOINT +40 40\n>ann: (QZ) +20 60\n>bob: QZ (QZ) -20 -20';
    expect(replay(record)).toMatchObject({ players: [{ score: 60 }, { score: -20 }], mismatches: [] });
  });

  test('recognises a record', () => {
    expect([HEADER, '>a: 8D JOINT +40 40', '1. e4 e5', 'e2e4'].map(looksLikeGcg)).toEqual([true, true, false, false]);
  });
});
