import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import fourInARow from '../../../examples/four-in-a-row.ts';
import sealedBids from '../../../examples/sealed-bids.ts';
import { bundledLexicons } from '../../../infra/package.ts';
import {
  accept,
  checkConformance,
  chess,
  crossword,
  refuse,
  shortcut,
  summariseReview,
} from '../../../shared/index.ts';
import { shuffled } from '../../../shared/random.ts';
import { rounds, tally } from '../match/small-games.ts';

const lexicons = bundledLexicons();

const failureOf = (game, options?) =>
  checkConformance(game, options).then(
    () => 'it passed',
    ({ message }) => message,
  );

const mayKnow = ({ seats, over }, seat) => over || seats.includes(seat);

/** Two seats seal two offers each, for a lot whose value neither sees. */
const auction = {
  kind: 'auction',
  seats: { min: 2, max: 2 },
  setUp: (_, { random }) => accept({ lot: random(500) }),
  showOptions: () => ({}),
  start: ({ lot }) => ({ lot, offers: [] }),
  turn: ({ offers }) => offers.length % 2,
  judge: (_, text) => (/^[1-6]$/.test(text) ? accept(Number(text)) : refuse('unreadable-move', 'Offer 1 to 6')),
  apply: (state, offer) => ({ ...state, offers: [...state.offers, offer] }),
  result: ({ offers }) => (offers.length < 4 ? null : { winners: [], reason: 'sold' }),
  view: ({ lot, offers }, viewer) => ({
    lot: viewer.over ? lot : null,
    offers: offers.map((offer, index) => (mayKnow(viewer, index % 2) ? offer : null)),
  }),
  describe: ({ seat, move }, viewer) => ({ move: mayKnow(viewer, seat) ? `${move}` : '', message: 'An offer is made' }),
  board: ({ offers }) => '?'.repeat(offers.length),
  legalMoves: () => [...'123456'].map((move) => ({ move })),
  redeal: ({ offers }, seats, random) => ({
    lot: random(500),
    offers: offers.map((offer, index) => (seats.includes(index % 2) ? offer : 1 + random(6))),
  }),
};

/** Each seat holds a hidden card, and in full view keeps it, swaps it with the other's, or draws another. */
const swap = {
  kind: 'swap',
  seats: { min: 2, max: 2 },
  setUp: (_, { random }) => accept(shuffled([1, 2, 3, 4, 5, 6, 7, 8], random)),
  showOptions: () => ({}),
  start: (cards) => ({ cards, turns: 0 }),
  turn: ({ turns }) => turns % 2,
  judge: (_, text, { dryRun }) =>
    ['keep', 'swap', 'draw'].includes(text) ? accept(dryRun ? 'keep' : text) : refuse('unreadable-move', 'Say which'),
  apply({ cards, turns }, move) {
    const seat = turns % 2;
    const other = { keep: seat, swap: 1 - seat, draw: 2 + turns }[move];
    return { cards: cards.with(seat, cards[other]).with(other, cards[seat]), turns: turns + 1 };
  },
  result: ({ turns }) => (turns < 6 ? null : { winners: [], reason: 'shown' }),
  view: ({ cards }, viewer) => ({ cards: [0, 1].map((seat) => (mayKnow(viewer, seat) ? cards[seat] : null)) }),
  describe: ({ move }) => ({ move, message: `They ${move}` }),
  board: ({ turns }) => `Turn ${turns}`,
  legalMoves: () => ['keep', 'swap', 'draw'].map((move) => ({ move })),
  redeal({ cards, turns }, seats, random) {
    const unseen = shuffled(
      cards.filter((_, place) => !seats.includes(place)),
      random,
    );
    return { cards: cards.map((card, place) => (seats.includes(place) ? card : unseen.pop())), turns };
  },
};

const recordOf = (write) => ({ record: { contentType: 'text/plain', extension: 'txt', write } });

test.each([
  [shortcut, {}, 5],
  [shortcut, { lexicon: 'en' }, 2],
  [chess, {}, 2],
  [chess, { chess960: true }, 1],
  [crossword, { lexicon: 'en-common' }, 1],
  [crossword, { lexicon: 'en-common', challenge: 'double' }, 1],
  [fourInARow, {}, 5],
  [sealedBids, {}, 5],
  [rounds, {}, 2],
  [tally, {}, 5],
])('game %# keeps the contract', async (game, options, games) => {
  await expect(checkConformance(game, { options, games, lexicons, moves: 60 })).resolves.toBeUndefined();
});

test('crossword keeps it through exchanges, whose size anyone may know', async () => {
  const chooseMove = ({ players, turn }, random) =>
    `-${shuffled(players[turn].rack, random).slice(random(7)).join('')}`;
  expect(await failureOf(crossword, { chooseMove, lexicons, games: 1 })).toBe('it passed');
});

test.each([
  ['seals its moves', auction],
  ['has open moves with hidden effects', swap],
  ['is frozen', Object.freeze({ ...auction })],
  [
    'shows a setup of chance that is no secret',
    {
      ...auction,
      showOptions: undefined,
      view: (state, viewer) => ({ ...auction.view(state, viewer), lot: state.lot }),
      redeal: (state, seats, random) => ({ ...auction.redeal(state, seats, random), lot: state.lot }),
    },
  ],
  ['ends well from outside', { ...auction, moveOnTimeout: () => '1', conclude: ({ offers }) => offers[0] ?? null }],
])('a game that %s passes, with any seed', async (_, game) => {
  for (let seed = 1; seed <= 5; seed++) expect(await failureOf(game, { seed })).toBe('it passed');
});

test.each([
  ['changes its state', { apply: (grid, column) => grid[column].push(0) && grid }, /leave the state as it was/],
  [
    'stores a Date',
    { judge: (grid, text) => (/^\d$/.test(text) ? accept(new Date()) : fourInARow.judge(grid, text)) },
    /judge must give a plain JSON/,
  ],
  ['stores the key __proto__', { setUp: () => accept(JSON.parse('{"__proto__": 1}')) }, /setUp must give a plain JSON/],
  ['accepts nonsense', { judge: () => accept(0) }, /unreadable-move/],
  ['lists a move that it refuses', { legalMoves: () => [{ move: '8' }] }, /must accept the legal move "8"/],
  ['lists no moves', { legalMoves: undefined }, /add legalMoves, or pass chooseMove/],
  ['shows what it deals afresh', { redeal: (grid) => grid.toReversed() }, /view tells .* may not see/],
  ['names a winner with no seat', { result: () => ({ winners: [2], reason: 'luck' }) }, /seats as winners/],
  ['is over before any move', { result: () => ({ winners: [], reason: 'rain' }) }, /no move was played/],
  ['throws', { board: (grid) => grid[9].join() }, /board must return.* threw TypeError/],
  ['times out into a move that it refuses', { moveOnTimeout: () => 'pass' }, /"pass", or moveOnTimeout not give it/],
  ['times out into a stored move', { moveOnTimeout: () => 0 }, /moveOnTimeout must give a move as text/],
  ['concludes with a Map', { conclude: () => new Map() }, /conclude must give a plain JSON/],
  ['cannot apply its conclusion', { conclude: () => 'end' }, /apply must return/],
  ['concludes in place', { conclude: (grid) => grid[0].push(1) && null }, /conclude.* must leave the state/],
])('a game that %s is caught, with its seed', async (_, flaw, advice) => {
  const message = await failureOf({ ...fourInARow, ...flaw });
  expect(message).toMatch(advice);
  expect(message).toContain('seed 1');
});

test('a missing part is named', async () => {
  expect(await failureOf({ ...fourInARow, board: undefined })).toMatch(/needs a function for board/);
});

describe('options', () => {
  const schemas = { options: z.strictObject({ columns: z._default(z.int(), 7) }) };
  const sized = { ...fourInARow, schemas, start: ({ columns }) => Array(columns).fill([]) };

  test("reach the game with their schema's defaults", async () => expect(await failureOf(sized)).toBe('it passed'));

  test('must pass the schema', async () => {
    expect(await failureOf(sized, { options: { columns: 'seven' } })).toMatch(
      /schemas.options refuses options.columns/,
    );
  });

  test('must suit some number of seats', async () => {
    const message = await failureOf(crossword, { options: { lexicon: 'klingon' }, lexicons });
    expect(message).toMatch(/setUp refused the options, saying .*klingon/);
  });

  test('need a schema', async () => {
    expect(await failureOf(fourInARow, { options: { columns: 7 } })).toMatch(/add that schema/);
  });
});

describe('a leak is caught', () => {
  const tell = (say) => ({ describe: (step, viewer) => ({ ...auction.describe(step, viewer), ...say(step, viewer) }) });

  test.each([
    ['a setup with no showOptions', { showOptions: undefined }, /add showOptions/],
    ['the same, with no redeal either', { showOptions: undefined, redeal: undefined }, /add showOptions/],
    ['the same, though no view ever has it', { showOptions: undefined, view: () => ({}) }, /add showOptions/],
    ['showOptions', { showOptions: ({ lot }) => ({ value: lot }) }, /showOptions shows everyone/],
    ["a sealed move's text", tell(({ move }) => ({ move: `${move}` })), /describe tells .* which move/],
    ["a sealed move's score", tell(({ move }) => ({ score: move })), /describe tells .* which move/],
    ['a hint at a sealed move', tell(({ move }) => ({ message: move > 3 ? 'High' : 'Low' })), /which move/],
    [
      'a sealed move, to the other seat alone',
      tell(({ move }, { seats }) => seats.length > 0 && { score: move }),
      /describe tells seat 1 which move seat 0/,
    ],
    [
      'a secret, to spectators alone',
      tell(({ after }, { seats }) => seats.length === 0 && { score: after.lot }),
      /describe tells a spectator something/,
    ],
    ['the moves of a record', recordOf(({ steps }) => `${steps.map(({ move }) => move)}.`), /record.write tells/],
    ['the start of a record', recordOf(({ start }) => `Lot ${start.lot}`), /record.write tells/],
    ['a picture', { picture: ({ offers }) => `<svg>${offers}</svg>` }, /picture tells/],
    ['a board', { board: ({ lot }) => `Lot ${lot}` }, /board tells/],
    ['hints', { legalMoves: ({ lot }) => [{ move: '1', score: lot }] }, /legalMoves tells seat 0/],
    ['a waiting game', { view: ({ lot }, { waiting }) => ({ lot: waiting ? lot : null }) }, /view tells a spectator/],
  ])('in %s', async (_, flaw, advice) => expect(await failureOf({ ...auction, ...flaw })).toMatch(advice));

  test('in a shuffled deck with no showOptions', async () => {
    expect(await failureOf({ ...swap, showOptions: undefined })).toMatch(/add showOptions/);
  });

  test('in a secret that the options give', async () => {
    const game = {
      ...auction,
      schemas: { options: z.object({ lot: z.int() }) },
      setUp: undefined,
      showOptions: undefined,
    };
    expect(await failureOf(game, { options: { lot: 70 } })).toMatch(/add showOptions/);
  });
});

describe('where several seats move at once', () => {
  const { apply, judge, toMove, view } = sealedBids;
  const bidsIn = ({ players }) => players.map(({ bid }) => bid);

  test('chooseMove is told the seat', async () => {
    const chooseMove = ({ players }, _, seat) => `${players[seat].hand[0]}`;
    expect(await failureOf(sealedBids, { chooseMove, seed: 2 })).toBe('it passed');
  });

  test.each([
    ['lists nobody', { toMove: () => [] }, /toMove must list one or more seats/],
    ['lists a seat twice', { toMove: (state) => [...toMove(state), ...toMove(state)] }, /each once/],
    ['has another turn', { turn: (state) => toMove(state).at(-1) }, /turn must give the first seat/],
    [
      'judges for the first seat',
      { judge: (state, text) => judge(state, text, { seat: toMove(state)[0] }) },
      /world\.seat/,
    ],
    [
      'still lists a seat that is out',
      { apply: (state, move) => (move.card ? apply(state, move) : state) },
      /toMove must pass over/,
    ],
    [
      'times out into a card of seat 0',
      { moveOnTimeout: ({ players }) => `${players[0].hand[0]}` },
      /moveOnTimeout not give it/,
    ],
    ['shows the bids', { view: (state, viewer) => ({ ...view(state, viewer), bids: bidsIn(state) }) }, /view tells/],
    ['scores the bids', { scores: bidsIn }, /scores tells/],
    ['describes a bid', { describe: ({ move }) => ({ move: `${move.card}`, message: 'A bid' }) }, /describe tells/],
    [
      'refuses a bid that another has sealed',
      {
        judge: (state, text, world) =>
          text === '5' && bidsIn(state).includes(6) ? refuse('beaten', 'Too low') : judge(state, text, world),
        setUp: (_, { seats }) => accept(Array(seats).fill([5, 5, 5, 5])),
      },
      /judge tells seat . something .* by refusing a move/,
    ],
  ])('a game that %s is caught', async (_, flaw, advice) => {
    expect(await failureOf({ ...sealedBids, ...flaw })).toMatch(advice);
  });

  test('a game that plays every move for the first seat is caught', async () => {
    const game = { ...rounds, apply: (state, move) => rounds.apply(state, { ...move, seat: rounds.turn(state) }) };
    expect(await failureOf(game)).toMatch(
      /seat 1 was played for seat 0: have judge put world.seat in the move.* by seat 1/,
    );
  });
});

test.each([
  ['scores too few seats', { scores: () => [] }, /scores must give an array with a finite number for every seat/],
  ['charges a Map', { chargeOvertime: () => new Map() }, /chargeOvertime must give a plain JSON/],
  [
    'charges for nothing',
    { chargeOvertime: (_, ms) => ({ costs: ms.map(() => 1) }) },
    /null when no seat ran past zero/,
  ],
  [
    'cannot describe its charge',
    { describe: ({ move }) => ({ move, message: move.length && 'Said' }) },
    /message for a step from chargeOvertime/,
  ],
  [
    'goes on after its charge',
    { apply: (state, move) => ({ ...tally.apply(state, move), ...(move.costs && { isOver: false }) }) },
    /result must still end the game/,
  ],
  ['asks for an unknown format', { storageFormat: () => 3 }, /storageFormat must give 1 or 2/],
])('a game with points that %s is caught', async (_, flaw, advice) => {
  expect(await failureOf({ ...tally, ...flaw })).toMatch(advice);
});

describe('a reviewer', () => {
  const reviewing = (change) => ({
    ...fourInARow,
    review: async () => ({
      *review({ steps }) {
        yield 0;
        const moves = steps.map((step) => {
          const { move } = fourInARow.describe(step, { seats: [], over: true });
          return { seat: step.seat, move, best: move, evaluation: 0, loss: 0, verdict: null, ...change() };
        });
        return summariseReview(moves, {
          seats: 2,
          winPercents: Array(steps.length + 1).fill(50),
          percentLost: () => 0,
        });
      },
    }),
  });

  test.each([
    ['it passed', () => ({})],
    ['as describe writes it', () => ({ move: 'other' })],
    ['no loss below 0', () => ({ loss: -1 })],
    ['no loss or verdict to a move that is the best', () => ({ verdict: 'blunder' })],
    ['the same each time', () => ({ evaluation: Math.random() })],
  ])('is told: %s', async (message, change) => {
    expect(await failureOf(reviewing(change), { games: 1 })).toContain(message);
  });
});
