import { ME } from '../support/rig.ts';
import { FAULTY_GAME } from './faulty-game.ts';

const OPEN = { open: true };
const CLOCKS = [
  [3, null],
  [1, { perMoveSeconds: 4 }],
  [2, { perMoveSeconds: 20 }],
  [2, { initialSeconds: 30, incrementSeconds: 2 }],
  [2, { perMoveSeconds: 86_400 }],
];
const VARIANT = {
  options: { layout: 'large', rackSize: 5 },
  clock: { initialSeconds: 5, incrementSeconds: 0, overtimeSeconds: 70 },
};

/** A game of any kind, against people, bots or oneself. */
export function anyGame(chance, rivals) {
  const invited = () => ({ player: chance.among(rivals) });
  const person = () => (chance.percent(35) ? OPEN : invited());
  const bot = () => ({ bot: 1 + chance.below(2) });
  const twoOf = (rival) => (chance.percent(50) ? [ME, rival] : [rival, ME]);
  const kind = chance.among(['chess', 'crossword']);
  const threeOf = (third) => [ME, OPEN, third];
  const terms = chance.weighted([
    [2, { kind: 'shortcut', seats: [ME] }],
    [6, { kind, seats: twoOf(person()), rated: true }],
    [3, { kind: 'chess', seats: twoOf(person()) }],
    [3, { kind, seats: twoOf(bot()) }],
    [1, { kind, seats: [ME, ME] }],
    [2, { kind: FAULTY_GAME.kind, seats: twoOf(person()) }],
    [2, { kind: 'crossword', seats: [ME, person(), chance.among([person(), bot()])] }],
    [2, { kind: 'crossword', seats: twoOf(chance.among([person(), bot()])), ...VARIANT }],
    [2, { kind: 'sealed-bids', seats: twoOf(chance.among([person(), bot()])) }],
    [2, { kind: 'sealed-bids', seats: threeOf(bot()) }],
    [2, { kind: 'sealed-bids', seats: threeOf(person()), rated: true }],
  ]);
  const visibility = terms.seats.includes(OPEN) ? 'public' : chance.among(['unlisted', 'private']);
  const { clock = chance.weighted(CLOCKS) } = terms;
  return { ...terms, clock, visibility, remindBeforeSeconds: clock && chance.percent(25) ? 3 : undefined };
}
