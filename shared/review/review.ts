export const VERDICTS = ['inaccuracy', 'mistake', 'blunder'] as const;
export type MoveVerdict = (typeof VERDICTS)[number];

/** A game may add fields of its own, as long as they are plain JSON and name no player. */
export interface ReviewedMove {
  readonly seat: number;
  /** As `describe` writes it. */
  readonly move: string;
  /** Written likewise. Null if the move could not be judged, and it then has no loss. */
  readonly best: string | null;
  /** How the game stands for seat 0 after the move, in the game's own unit. */
  readonly evaluation: number;
  /** What the move gave up against the best. Never negative. */
  readonly loss: number;
  readonly verdict: MoveVerdict | null;
  /** How play might have gone, from `best` on. */
  readonly line?: readonly string[];
}

export interface ReviewedSeat {
  /** From 0 to 100. Null if none of the seat's moves was judged. */
  readonly accuracy: number | null;
  readonly inaccuracies: number;
  readonly mistakes: number;
  readonly blunders: number;
}

export interface Review<Move extends ReviewedMove = ReviewedMove> {
  readonly seats: readonly ReviewedSeat[];
  readonly moves: readonly Move[];
}

/**
 * A review being worked out. It yields the share that is done, from 0 to 1, after each slice of work, such as one
 * position, so that its caller can show progress or let other work run. Several may be under way at once.
 */
export type Reviewing<Move extends ReviewedMove = ReviewedMove> = Generator<number, Review<Move>, void>;

/** Works a review to its end without a pause. */
export function finish<Move extends ReviewedMove>(
  reviewing: Reviewing<Move>,
  onProgress?: (share: number) => void,
): Review<Move> {
  for (;;) {
    const slice = reviewing.next();
    if (slice.done) return slice.value;
    onProgress?.(slice.value);
  }
}

/** The gravest verdict that a loss reaches, given the least loss of an inaccuracy, a mistake and a blunder. */
export const verdictOf = (loss: number, thresholds: readonly [number, number, number]): MoveVerdict | null =>
  VERDICTS[thresholds.findLastIndex((least) => loss >= least)] ?? null;
