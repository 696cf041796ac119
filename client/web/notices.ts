import { useLayoutEffect } from 'preact/hooks';
import { Store } from './store.ts';

const NEWS_MS = 8000;

export interface Notice {
  /** A notice replaces any other on its topic. */
  readonly topic: string;
  readonly text: string;
  /** News passes by itself, an error stays until it is dismissed or outdated, and a question until it is answered. */
  readonly kind: 'news' | 'error' | 'question';
  readonly choices?: readonly (readonly [label: string, choose: () => unknown])[];
}

/** All that the player is told besides what the screen itself shows. */
export const notices = new Store<readonly Notice[]>([]);

export function dismiss(isOutdated: (notice: Notice) => boolean): void {
  if (notices.value.some(isOutdated)) notices.set(notices.value.filter((notice) => !isOutdated(notice)));
}

export function notify(notice: Notice): void {
  notices.set([...notices.value.filter(({ topic }) => topic !== notice.topic), notice]);
  if (notice.kind === 'news') setTimeout(() => dismiss((each) => each === notice), NEWS_MS);
}

/** Shows a notice for as long as it has a text. */
export function useNotice({ text, ...rest }: Omit<Notice, 'text'> & { text: string | undefined }): void {
  useLayoutEffect(() => {
    if (!text) return;
    const notice = { ...rest, text };
    notify(notice);
    return () => dismiss((each) => each === notice);
  }, [text]);
}

export const useErrorNotice = (topic: string, error: Error | undefined): void =>
  useNotice({ topic, kind: 'error', text: error?.message });
