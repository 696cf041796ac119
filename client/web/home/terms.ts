import { overtimeOf } from '../../../shared/match/clock.ts';
import type { NewGame, NewSeek } from '../../sdk/types.ts';
import { uiOf } from '../games/catalog.ts';
import type { Answers, Choices } from '../parts/form.tsx';
import { clockTerms } from '../wording.ts';

type Seat = NewGame['seats'][number];

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;

const CLOCKS = [
  null,
  { initialSeconds: 3 * MINUTE, incrementSeconds: 2 },
  { initialSeconds: 10 * MINUTE, incrementSeconds: 5 },
  { initialSeconds: 25 * MINUTE, incrementSeconds: 0 },
  { initialSeconds: 25 * MINUTE, incrementSeconds: 0, overtimeSeconds: 10 * MINUTE },
  { perMoveSeconds: MINUTE },
  { perMoveSeconds: DAY },
  { perMoveSeconds: 3 * DAY },
] as const;

/** So few that two who want a game are likely to tap the same. `clock` is as the form would answer. */
export const QUICK_CLOCKS = [
  { clock: '1', figure: '3 min', unit: '+ 2 s' },
  { clock: '2', figure: '10 min', unit: '+ 5 s' },
  { clock: '3', figure: '25 min', unit: 'in all' },
  { clock: '6', figure: '1 day', unit: 'a move' },
] as const;

/** A clock with overtime is only for a game that charges for it. */
export const clocksFor = (kind: string): Choices =>
  CLOCKS.flatMap((clock, index) =>
    overtimeOf(clock) > 0 && !uiOf(kind).overtime ? [] : [[`${index}`, clockTerms(clock)] as const],
  );

export const clockFrom = (choice: string | undefined): NewGame['clock'] => CLOCKS[Number(choice)];

export const hasOvertime = (clock: string): boolean => overtimeOf(CLOCKS[Number(clock)] ?? null) > 0;

export const OPPONENTS = {
  invited: ['An invitation', 'They accept or decline'],
  bot: ['A bot', 'Start at once'],
  friend: ['A friend', 'Send them a link'],
  anyone: ['Anyone', 'Wait in the public lobby'],
  myself: ['Side by side', 'Take turns on this device'],
  nobody: ['Nobody', 'Play solo, for a high score'],
} as const;
export type Opponent = keyof typeof OPPONENTS;

const ME: Seat = { player: 'me' };

/** The game that the form's answers ask for. */
export function gameFrom(kind: string, players: number, answers: Answers, invited = ''): NewGame {
  const { opponent = 'myself', level = '1', side, clock, rated } = answers;
  const rivals: Record<Opponent, Seat> = {
    invited: { player: invited },
    bot: { bot: Number(level) },
    friend: { open: true },
    anyone: { open: true },
    myself: ME,
    nobody: ME,
  };
  const mine = side ? Number(side) : Math.floor(Math.random() * players);
  return {
    kind,
    seats: Array.from({ length: players }, (_, seat) => (seat === mine ? ME : rivals[opponent as Opponent])),
    options: uiOf(kind).optionsFrom?.(answers),
    clock: clockFrom(clock),
    rated: rated !== undefined,
    visibility: opponent === 'anyone' ? 'public' : 'unlisted',
  };
}

/** Someone who will take a day over a move need not be at the screen when they are met, and so can wait for days. */
export function seekFrom(kind: string, { clock: choice, range = 'null' }: Answers): NewSeek {
  const clock = CLOCKS[Number(choice)];
  const isSlow = !clock || ('perMoveSeconds' in clock && clock.perMoveSeconds >= DAY);
  return { kind, clock, ratingRange: JSON.parse(range), waitSeconds: isSlow ? 3 * DAY : undefined };
}
