import { accept, type Game, type Random, refuse, type Viewer } from 'yourmove/domain';

/** One is sold in each round, to the highest card that no other seat has bid. */
const PRIZES = [1, 2, 3, 4];

/** `bid` is this round's card, sealed until every seat has bid. `shown` is last round's. 0 is no card. */
type Player = Readonly<{ hand: readonly number[]; bid: number; shown: number; score: number; isOut: boolean }>;
type State = Readonly<{ round: number; players: readonly Player[] }>;
/** `apply` is not told who moved, so a move says. With no card, the seat drops out. */
type Move = Readonly<{ seat: number; card: number }>;

const draw = (random: Random): number => 1 + random(9);
const newPlayer = (hand: number[]): Player => ({ hand, bid: 0, shown: 0, score: 0, isOut: false });
const maySee = ({ seats, over }: Viewer, seat: number): boolean => over || seats.includes(seat);
const seatsWhere = ({ players }: State, test: (player: Player) => boolean): number[] =>
  players.flatMap((player, seat) => (test(player) ? [seat] : []));
const toMove = (state: State): number[] => seatsWhere(state, ({ bid, isOut }) => !bid && !isOut);

function play(player: Player, card: number): Player {
  if (!card) return { ...player, bid: 0, isOut: true };
  return { ...player, bid: card, hand: player.hand.toSpliced(player.hand.indexOf(card), 1) };
}

function sell({ round, players }: State): State {
  const bids = players.map(({ bid }) => bid);
  const best = Math.max(...bids.filter((bid) => bid && bids.indexOf(bid) === bids.lastIndexOf(bid)));
  const scoreOf = ({ bid, score }: Player) => score + (bid === best ? (PRIZES[round] ?? 0) : 0);
  const paid = players.map((player) => ({ ...player, bid: 0, shown: player.bid, score: scoreOf(player) }));
  return { round: round + 1, players: paid };
}

const view = ({ round, players }: State, viewer: Viewer) => ({
  prize: PRIZES[round] ?? null,
  players: players.map(({ hand, bid, shown }, seat) => ({ shown, ...(maySee(viewer, seat) && { hand, bid }) })),
});

const sealedBids: Game<State, Move, number[][], unknown, ReturnType<typeof view>> = {
  kind: 'sealed-bids',
  seats: { min: 2, max: 4 },
  notation: 'A move is a card of your hand, such as `7`. All seats bid at once.',
  setUp: (_, { seats, random }) => accept(Array.from({ length: seats }, () => PRIZES.map(() => draw(random)))),
  showOptions: () => ({}), // Without this, everyone would be shown the setup, which is the hands.
  start: (hands) => ({ round: 0, players: hands.map(newPlayer) }),
  toMove,
  turn: (state) => toMove(state)[0] ?? 0,
  scores: ({ players }) => players.map(({ score }) => score),
  legalMoves: ({ players }, { seat = 0 }) => [...new Set(players[seat]?.hand)].map((card) => ({ move: `${card}` })),
  dropOut: (_, seat) => ({ seat, card: 0 }),

  judge({ players }, text, { seat = 0 }) {
    if (!/^[1-9]$/.test(text.trim())) return refuse('unreadable-move', 'A move is a card, from 1 to 9');
    const card = Number(text);
    return players[seat]?.hand.includes(card) ? accept({ seat, card }) : refuse('not-in-hand', `You hold no ${card}`);
  },
  apply(state, { seat, card }) {
    const next = { ...state, players: state.players.map((each, index) => (index === seat ? play(each, card) : each)) };
    return toMove(next).length > 0 ? next : sell(next);
  },
  result(state) {
    if (state.round < PRIZES.length) return null;
    const playing = state.players.filter(({ isOut }) => !isOut);
    const winners = seatsWhere(state, ({ score, isOut }) => !isOut && playing.every((other) => other.score <= score));
    return { winners: winners.length < playing.length ? winners : [], reason: 'sold-out' };
  },

  view,
  describe({ seat, move: { card } }, viewer) {
    if (!maySee(viewer, seat)) return { move: 'sealed', message: `Seat ${seat} makes a sealed bid` };
    return { move: `${card}`, message: `Seat ${seat} bids ${card}` };
  },
  board(state, viewer) {
    const { prize, players } = view(state, viewer);
    const rows = players.map(({ hand, shown }, seat) => `Seat ${seat}: last bid ${shown || '-'}, holds ${hand ?? '?'}`);
    return [prize ? `For sale: a prize of ${prize}` : 'Sold out', ...rows].join('\n');
  },
  redeal(state, seats, random) {
    const anew = (old: Player) => ({ ...old, hand: old.hand.map(() => draw(random)), bid: old.bid && draw(random) });
    return { ...state, players: state.players.map((player, seat) => (seats.includes(seat) ? player : anew(player))) };
  },
};

export default sealedBids;
