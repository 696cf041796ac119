import { coldStart } from './backend/cold-start.ts';
import { cost } from './backend/cost.ts';
import { peakMemory } from './backend/memory.ts';
import { scaling } from './backend/scaling.ts';
import { throughput } from './backend/throughput.ts';
import { chessReviewSeconds } from './chess/review-speed.ts';
import { perftVsFastestNpm, pgnVsFastestNpm } from './chess/speed.ts';
import { crosswordSpeed } from './crossword/speed.ts';
import { readers } from './readers.ts';
import { pairingSpeed } from './tournament/speed.ts';

export interface Inputs {
  readonly scratch: string;
  /** Only the figures that have targets are wanted. */
  readonly isBrief: boolean;
  readonly pgnFiles: readonly string[];
  readonly positions?: string;
  readonly wordList?: string;
}

/** Any other field is a figure, under its key. */
export interface Measured {
  readonly details: object;
}

const named = (name: string) => (measure: { value: number; details: object }) => ({
  [name]: measure.value,
  details: measure.details,
});

export const PARTS: Record<string, (inputs: Inputs) => Promise<Measured>> = {
  memory: ({ scratch, isBrief }) => peakMemory(scratch, isBrief),
  'cold-start': ({ scratch }) => coldStart(scratch),
  cost,
  throughput: ({ scratch }) => throughput(scratch).then(named('movesPerSecondVsBoardgameIo')),
  perft: () => perftVsFastestNpm().then(named('perftVsFastestNpm')),
  pgn: ({ pgnFiles }) => pgnVsFastestNpm(pgnFiles).then(named('pgnVsFastestNpm')),
  review: () => chessReviewSeconds().then(named('chessReviewSeconds')),
  crossword: crosswordSpeed,
  pairing: async () => pairingSpeed(),
  scaling: async () => ({ details: await scaling() }),
  readers: async () => ({ details: await readers() }),
};
