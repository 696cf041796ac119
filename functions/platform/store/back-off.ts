import { setTimeout as sleep } from 'node:timers/promises';
import type { Runtime } from '../runtime.ts';
import type { Key } from './layout.ts';

/** A race between a few is settled by trying again at once. */
const HASTY_ATTEMPTS = 3;
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [20, 1000];
const MOST_ATTEMPTS = 40;

/** Paces the attempts at an item that many may want at once. Pauses of growing, random length let them through in turn. */
export async function* attempts({ random, takeTurn }: Runtime, { pk }: Key): AsyncGenerator<void> {
  const endTurn = await takeTurn?.(pk);
  try {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const pauses = attempt - HASTY_ATTEMPTS;
      if (pauses >= 0) await sleep(random(Math.min(LONGEST_PAUSE_MS, SHORTEST_PAUSE_MS * 2 ** pauses)));
      yield;
    }
  } finally {
    endTurn?.();
  }
}
