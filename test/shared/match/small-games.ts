import { accept, refuse } from '../../../shared/verdict.ts';

const highest = (scores, playing) => {
  const winners = playing.filter((seat) => playing.every((other) => scores[seat] >= scores[other]));
  return winners.length < playing.length ? winners : [];
};

/** Each seat in turn scores the digit that it names, until one says `stop`. A second of overtime begun costs a point. */
export const tally = {
  kind: 'tally',
  seats: { min: 1, max: 4 },
  start: (_, seats) => ({ scores: Array(seats).fill(0), playing: [...Array(seats).keys()], isOver: false }),
  turn: ({ playing }) => playing[0],
  scores: ({ scores }) => scores,
  legalMoves: () => ['1', '2', '3', 'stop'].map((move) => ({ move })),
  judge: (_, text) => (/^(\d|stop)$/.test(text) ? accept(text) : refuse('unreadable-move', 'Say a digit, or stop')),
  dropOut: (_, seat) => ({ out: seat }),
  chargeOvertime: (_, overtimeMs) =>
    overtimeMs.some(Boolean) ? { costs: overtimeMs.map((ms) => Math.ceil(ms / 1000)) } : null,
  apply(state, move) {
    const { scores, playing } = state;
    const [seat, ...others] = playing;
    if (move.costs) return { ...state, scores: scores.map((score, each) => score - move.costs[each]) };
    if (move.out !== undefined) return { ...state, playing: playing.filter((each) => each !== move.out) };
    if (move === 'stop') return { ...state, isOver: true };
    return { ...state, scores: scores.with(seat, scores[seat] + Number(move)), playing: [...others, seat] };
  },
  result: ({ scores, playing, isOver }) => (isOver ? { winners: highest(scores, playing), reason: 'stopped' } : null),
  view: ({ scores }) => ({ scores }),
  describe: ({ move }) => ({
    move: String(move),
    message: move.costs ? `Overtime costs ${move.costs}` : `Said ${move}`,
  }),
  board: ({ scores }) => scores.join(' '),
};

/**
 * Every seat scores a digit in each of three rounds, at once and in the open. `more` is a step that keeps the turn, and
 * `close` ends the round for all.
 */
export const rounds = {
  kind: 'rounds',
  seats: { min: 2, max: 5 },
  start(_, seats) {
    const playing = [...Array(seats).keys()];
    return { round: 0, scores: playing.map(() => 0), playing, waiting: playing };
  },
  toMove: ({ waiting }) => waiting,
  turn: ({ waiting }) => waiting[0],
  scores: ({ scores }) => scores,
  legalMoves: (_, { seat }) => [{ move: `${seat}` }, { move: '9' }],
  judge: (_, text, { seat }) =>
    /^(\d|more|close)$/.test(text) ? accept({ seat, text }) : refuse('unreadable-move', 'Say a digit'),
  dropOut: (_, seat) => ({ seat, text: 'out' }),
  apply(state, { seat, text }) {
    if (text === 'more') return state;
    const playing = state.playing.filter((each) => each !== seat || text !== 'out');
    const waiting = state.waiting.filter((each) => each !== seat && text !== 'close');
    const scores = state.scores.with(seat, state.scores[seat] + (Number(text) || 0));
    const isDone = waiting.length === 0;
    return { round: state.round + Number(isDone), scores, playing, waiting: isDone ? playing : waiting };
  },
  result: ({ round, scores, playing }) => (round < 3 ? null : { winners: highest(scores, playing), reason: 'counted' }),
  view: ({ round }) => ({ round }),
  describe: ({ seat, move }) => ({ move: move.text, message: `Seat ${seat} says ${move.text}` }),
  board: ({ round }) => `Round ${round}`,
};

/** A running game with a new player in each seat, named A, B and so on. */
export async function seatPlayers(rig, kind, seats, terms = {}) {
  const players = await Promise.all([...'ABCDE'.slice(0, seats)].map((name) => rig.signUp(name)));
  const game = await rig.admin.createGame({ kind, seats: players.map(({ id }) => ({ player: id })), ...terms });
  return [game, ...players];
}

/** Plays steps such as `A:3 B:resign`, and gives the last one's outcome. */
export async function playOut(game, players, steps) {
  let outcome = { game };
  for (const [name, text] of steps.split(' ').map((step) => step.split(':'))) {
    const player = players['ABCDE'.indexOf(name)];
    outcome = await (/^resign|-/.test(text) ? player.act(game, text) : player.move(game, text));
  }
  return outcome;
}

export const bySeat = ({ seats }, field) => seats.map((seat) => seat[field]);
