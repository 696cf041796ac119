import { useEffect, useRef, useState } from 'preact/hooks';

export interface Loaded<Value> {
  /** The latest answer. It stays while the next is on its way, so that the screen does not blink. */
  readonly value?: Value;
  readonly error?: Error;
  /** Whether the answer is to the present question. */
  readonly isCurrent: boolean;
}

/** Loads again whenever `question` changes, and ignores the answers to earlier ones. */
export function useLoaded<Value>(question: string, load: () => Promise<Value> | undefined, delayMs = 0): Loaded<Value> {
  const [answer, setAnswer] = useState<{ question?: string; value?: Value; error?: Error }>({});
  const latest = useRef(load);
  latest.current = load;
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      try {
        const value = await latest.current();
        if (isWanted) setAnswer({ question, value });
      } catch (error) {
        if (isWanted) setAnswer({ question, error: error as Error });
      }
    }, delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [question, delayMs]);
  return { ...answer, isCurrent: answer.question === question };
}

export interface Attempts {
  readonly isBusy: boolean;
  readonly error?: Error;
  /** Gives whether it succeeded. While it runs, another on the same occasion is taken for a double tap. */
  attempt(task: () => Promise<unknown>, occasion?: number): Promise<boolean>;
}

export function useAttempts(): Attempts {
  const [state, setState] = useState<Omit<Attempts, 'attempt'>>({ isBusy: false });
  const running = useRef(new Set<number>()).current;
  async function attempt(task: () => Promise<unknown>, occasion = 0): Promise<boolean> {
    if (running.has(occasion)) return false;
    running.add(occasion);
    setState({ isBusy: true });
    const error = await task().then(
      () => undefined,
      (error: Error) => error,
    );
    running.delete(occasion);
    setState({ isBusy: false, error });
    return !error;
  }
  return { ...state, attempt };
}
