import { crossword as game } from './game.ts';

export { analyseCrossword, type CrosswordAnalysis } from './analysis.ts';
export type { CrosswordOptions, CrosswordView } from './game.ts';
export { type CrosswordReplay, replayCrossword } from './replay.ts';

/** Programs take `seats.min` as a number that suits every option, which one seat does not. `setUp` accepts one even so. */
export const crossword: typeof game = { ...game, seats: { ...game.seats, min: 2 } };
