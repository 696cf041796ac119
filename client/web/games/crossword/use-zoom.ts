import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Square } from '../../../../shared/games/crossword/rules/board.ts';

/** A finger cannot be sure of a square narrower than this. */
const LEAST_SQUARE_PIXELS = 19;
/** How much is kept in view around the square being written on, clear of the rulers and the button. */
const ROOM_PIXELS = 52;

export interface Zoom {
  /** The element that scrolls. */
  readonly pane: RefObject<HTMLDivElement | null>;
  readonly isZoomed: boolean;
  /** Magnifies the board around a square, if its squares are too small. */
  closeIn(square: Square): void;
  backOut(): void;
}

interface Writing {
  readonly cursor: Square | undefined;
  readonly laid: readonly Square[];
  readonly lastMove: string;
}

const boxOf = (pane: Element | null, square: Square): DOMRect | undefined =>
  pane?.querySelectorAll('.cell')[square]?.getBoundingClientRect();

/** Not `scrollIntoView`, which would move the page too. */
function keepInView(pane: Element | null, square: Square): void {
  const box = boxOf(pane, square);
  if (!pane || !box) return;
  const { left, right, top, bottom } = pane.getBoundingClientRect();
  const shift = (before: number, after: number) => Math.min(0, before - ROOM_PIXELS) + Math.max(0, ROOM_PIXELS - after);
  pane.scrollBy(shift(box.left - left, right - box.right), shift(box.top - top, bottom - box.bottom));
}

/** Closes in on a word as it is written, and shows the whole board again for each move. */
export function useZoom({ cursor, laid, lastMove }: Writing): Zoom {
  const pane = useRef<HTMLDivElement>(null);
  const [origin, setOrigin] = useState<{ square: Square; box: DOMRect }>();
  const laidBefore = useRef<readonly Square[]>([]);

  function closeIn(square: Square): void {
    const box = boxOf(pane.current, square);
    if (box && box.width < LEAST_SQUARE_PIXELS) setOrigin({ square, box });
  }

  // The square grows where it is, so that a second tap finds it under the finger.
  useLayoutEffect(() => {
    const box = origin && boxOf(pane.current, origin.square);
    if (!origin || !box) return;
    const growth = (box.width - origin.box.width) / 2;
    pane.current?.scrollBy(box.x + growth - origin.box.x, box.y + growth - origin.box.y);
  }, [origin]);

  useLayoutEffect(() => {
    const square = cursor ?? laid.find((each) => !laidBefore.current.includes(each));
    laidBefore.current = laid;
    if (square === undefined) return;
    closeIn(square);
    if (laid.length > 0) keepInView(pane.current, square);
  }, [cursor, laid.join()]);

  useLayoutEffect(() => {
    if (cursor === undefined && laid.length === 0) setOrigin(undefined);
  }, [lastMove]);

  return { pane, isZoomed: origin !== undefined, closeIn, backOut: () => setOrigin(undefined) };
}
