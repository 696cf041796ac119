import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../../client/sdk/index.ts';
import { startLocal } from '../../infra/local/index.ts';
import { newFolder, yourmove } from '../support/command.ts';

function fileWith(name, contents) {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}

async function deployment() {
  const { url, close } = await startLocal();
  onTestFinished(close);
  return url;
}

test('score ranks words and files, and with --json prints what the route gives', async () => {
  const url = await deployment();
  const args = ['score', 'zax', '--file', fileWith('words.csv', Buffer.from('\ufeff"café";jukebox\r\n', 'utf16le'))];
  expect((await yourmove(args)).stdout).toMatch(/1\. JUKEBOX +77 .*50 bonus\n +2\. ZAX +19 .*\n +3\. CAFE +9 /);
  const expected = await new Client({ url }).rankWords(['zax', 'café', 'jukebox'], { prefer: 'shortest' });
  for (const where of [[], ['--url', url]]) {
    expect(JSON.parse((await yourmove([...args, '--prefer', 'shortest', '--json', ...where])).stdout)).toEqual(
      expected,
    );
  }
});

test('a file is read in its stated encoding, here or on a deployment', async () => {
  const words = fileWith('words.txt', Buffer.from('r\xeaka\nko\xf1', 'latin1'));
  const scored = await yourmove(['score', '--file', words, '--tiles', 'pl', '--encoding', 'windows-1250']);
  expect(scored.stdout).toMatch(/KOŃ +10 .*RĘKA +9 /s);
  const game = fileWith('game.pgn', Buffer.from('[White "\xc1\xe5\xeb\xfb\xe5"]\n1. e4 *', 'latin1'));
  for (const where of [[], ['--url', await deployment()]]) {
    expect((await yourmove(['replay', game, '--encoding', 'cp1251', ...where])).stdout).toContain('Белые');
  }
});

test("--header skips a file's first row, and no typed word", async () => {
  const { stdout } = await yourmove([
    'score',
    'zax',
    '--file',
    fileWith('words.csv', 'Word\ncat'),
    '--header',
    '--json',
  ]);
  expect(JSON.parse(stdout).scores.map(({ word }) => word)).toEqual(['ZAX', 'CAT']);
});

test.each([
  [['score', 'cat', '--header'], /--file/],
  [['score', '--file', 'words.txt', '--encoding', 'runes-9'], /runes-9.*windows-1250/],
  [['score', 'r2d2'], /"2".*r2d2|r2d2.*"2"/i],
  [['score'], /Give some words/],
  [['replay', 'no-such-file.pgn'], /no such file/],
  [['play', 'shortcut', '--hand', 'v'], /v3,u4/],
  [['play', 'go'], /shortcut, chess, crossword/],
])('%j says what is wrong', async (args, message) => {
  expect(await yourmove(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('the console game says why a move is refused, asks again, and ends when the hand is empty', async () => {
  const { status, stdout } = await yourmove(['play', 'shortcut', '--hand', 'a1,b2'], 'x\n0\nz\n0\nA\n0\nb\n7\nb\n');
  const told = stdout.split('\n').filter((line) => /^("x"|Your hand has|Position|Played|Points|Bye)/.test(line));
  expect([status, told]).toEqual([
    0,
    [
      'Points: 0',
      '"x" is not a position on the board',
      'Your hand has no z left to play',
      'Played Letter: a Points: 1 at position 0',
      'Points: 3',
      'Position 0 already holds a',
      'Played Letter: b Points: 2 at position 7',
      'Points: 9',
      'Bye!',
    ],
  ]);
});

test('replay stops at a refusal or skips it, naming its line, and exits with 1', async () => {
  const file = fileWith('moves.txt', 'e2e4\ne2e4\ne7e5\n');
  const [stopped, skipped] = [
    await yourmove(['replay', file]),
    await yourmove(['replay', file, '--on-illegal', 'skip', '--json']),
  ];
  expect(stopped).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Line 2, "e2e4": .*\n\n1 move played, 1 refused/),
  });
  expect([skipped.status, JSON.parse(skipped.stdout).games[0].plies]).toEqual([1, 2]);
});

test('replay offers the samples, by number or by name', async () => {
  const { status, stdout } = await yourmove(['replay'], '99\nchess-checkmate.pgn\n');
  expect([status, stdout.match(/Which file/g).length]).toEqual([0, 2]);
  expect(stdout).toContain('ending in checkmate');
});

test("replay reads GCG, and a record's text cannot command the terminal", async () => {
  const record = '#player1 one \u001b[2JOne\n#player2 two Two\n>one: ABIJNOT 8D JOINT +24 24\n';
  const { status, stdout } = await yourmove(['replay', fileWith('record', record)]);
  expect([status, stdout.includes('\u001b')]).toEqual([1, false]);
  expect(stdout).toContain('Line 3 records 24 points, but it scores 40');
});

test('chess against a bot, with no server', async () => {
  const { stdout } = await yourmove(
    ['play', 'chess', '--level', '1', '--fen', '7k/8/6K1/8/8/8/8/R7 w - - 0 1'],
    'Rb2\nRb1\nRb8\n',
  );
  expect(stdout).toMatch(/is invalid.*Black King goes from H8 to G8.*over \(checkmate\)\. Winner: Player/s);
});

test('crossword on a deployment, left and taken up again', async () => {
  const left = await yourmove(['play', 'crossword', '--url', await deployment()], 'hint\npass\nquit\n');
  const [, command] = /To go on later: yourmove (.*)/.exec(left.stdout);
  expect((await yourmove(command.split(' '), 'resign\n')).stdout).toMatch(/holding .*Player resigns.*Winner: Bot/s);
});

test('the large crossword game is played and replayed by name', async () => {
  const large = ['--layout', 'large', '--distribution', 'large'];
  expect((await yourmove(['play', 'crossword', ...large], 'quit\n')).stdout).toMatch(/S T U\n.*Bag: 186 tiles/s);
  const record = fileWith('large.gcg', '>a: 11H JUKEBOX +104 104\n>b: 11N .FORWAVE +194 194\n');
  expect(await yourmove(['replay', record, '--brief', ...large])).toMatchObject({
    status: 0,
    stdout: 'a 104, b 194\n',
  });
});

test('help lists only what is allowed now', async () => {
  const { stdout } = await yourmove(['play', 'chess'], 'help\nquit\n');
  expect(stdout).toContain('Your move:\nType a move, or one of: hint, resign, draw, help, quit');
});

test('a bot that turns down a draw is heard to', async () => {
  const { stdout } = await yourmove(['play', 'chess', '--fen', 'q6k/8/8/8/8/8/7P/6K1 w - - 0 1'], 'draw\nquit\n');
  expect(stdout).toMatch(/Player offers a draw\nYour offer of a draw was declined/);
});

test('replay tells of refusals and bad words where they come', async () => {
  const pgn = await yourmove(['replay', fileWith('game.pgn', '1. e4 e5 2. Ke3 Nf3 *'), '--on-illegal', 'skip']);
  expect(pgn.stdout).toMatch(/E7 to E5.*"Ke3".*G1 to F3/s);
  const gcg = await yourmove(['replay', fileWith('game.gcg', '>a: 8D JOXNT +54 54'), '--lexicon', 'en', '--brief']);
  expect(gcg.stdout).toMatch(/Line 1 makes JOXNT/);
});
