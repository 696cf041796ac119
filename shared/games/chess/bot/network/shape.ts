// What the network and its trainer must agree on.
import { FEATURES } from './features.ts';

/**
 * Each side has this many hidden units, with the same weights. A feature's row has a pair of weights for each unit: what
 * it adds for its own side, and for the other. Two rows follow the features': the biases, of which only the first of a
 * pair counts, and the output's weights for the side to move and for the other.
 */
export const UNITS = 16;
export const ROW: number = 2 * UNITS;
export const BIASES: number = FEATURES * ROW;
export const OUTPUTS: number = BIASES + ROW;
export const WEIGHTS: number = OUTPUTS + ROW;

/** Weights are stored in 16 bits, in which this stands for 1. */
export const ONE = 512;
/** The centipawns that an output of 1 stands for. */
export const OUTPUT_SCALE = 300;
