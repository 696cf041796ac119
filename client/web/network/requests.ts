import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { untilAnswered } from './connection.ts';

export interface Loaded<Value> {
  /** The latest answer. It stays while the next is on its way, so that the screen does not blink. */
  readonly value?: Value;
  /** A refusal. A request that gets no answer is repeated, and never ends here. */
  readonly error?: Error;
  /** Whether the answer is to the present question. */
  readonly isCurrent: boolean;
}

interface LoadOptions {
  readonly delayMs?: number;
  /** When it changes, the same question is asked again, but only once any earlier asking is answered. */
  readonly refresh?: number;
}

/** Loads again whenever `question` changes, and ignores the answers to earlier ones. */
export function useLoaded<Value>(
  question: string,
  load: () => Promise<Value> | undefined,
  { delayMs = 0, refresh }: LoadOptions = {},
): Loaded<Value> {
  const [answer, setAnswer] = useState<{ question?: string; value?: Value; error?: Error }>({});
  const latest = useRef({ load, refresh });
  latest.current = { load, refresh };
  const askAgain = useRef<() => void>(undefined);

  useLayoutEffect(() => askAgain.current?.(), [refresh]);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    async function ask(): Promise<void> {
      askAgain.current = undefined;
      const askedAt = latest.current.refresh;
      const outcome = await untilAnswered(() => latest.current.load(), leaving.signal).then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      );
      if (leaving.signal.aborted) return;
      setAnswer({ question, ...outcome });
      if (askedAt === latest.current.refresh) askAgain.current = () => void ask();
      else ask();
    }
    askAgain.current = undefined;
    const timer = setTimeout(ask, delayMs);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [question, delayMs]);
  return { ...answer, isCurrent: answer.question === question };
}

export interface Attempts {
  readonly isBusy: boolean;
  readonly error?: Error;
  /**
   * Sends a request that is safe to repeat, and hands on its reply if the screen is still there. While one runs,
   * another is taken for a double tap.
   */
  attempt<Reply>(ask: () => Promise<Reply>, onReply?: (reply: Reply) => unknown): void;
}

export function useAttempts(): Attempts {
  const [state, setState] = useState<Omit<Attempts, 'attempt'>>({ isBusy: false });
  const isShown = useRef(true);
  useLayoutEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return {
    ...state,
    attempt(ask, onReply) {
      if (state.isBusy) return;
      setState({ isBusy: true });
      untilAnswered(ask).then(
        (reply) => {
          setState({ isBusy: false });
          if (isShown.current) onReply?.(reply);
        },
        (error: Error) => setState({ isBusy: false, error }),
      );
    },
  };
}
