import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { excerpt } from '../../../shared/text.ts';
import type { Game } from '../../sdk/types.ts';
import { dismiss, notify } from '../notices.ts';
import { savedStore, useStore } from '../store.ts';
import { namesOf } from '../wording.ts';
import { Composer } from './composer.tsx';
import { useMessages } from './use-messages.ts';
import { useUnread } from './use-unread.ts';

const LONGEST_NOTICE = 60;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const wantsChat = savedStore('localStorage', 'chat', false);

function Conversation({ game }: { game: Game }): JSX.Element {
  const isOpen = useStore(wantsChat);
  const { messages: all, add } = useMessages(game.id, isOpen);
  // A deleted player's messages go with their name.
  const messages = all?.filter(({ seat }) => game.seats[seat]?.name !== null) ?? [];
  const theirs = messages.filter(({ seat }) => !game.mySeats.includes(seat));
  const [card, log] = [useRef<HTMLDetailsElement>(null), useRef<HTMLDivElement>(null)];
  const unread = useUnread(game.id, theirs, log);
  const latest = unread.at(-1);
  const names = namesOf(game);

  function show(): void {
    wantsChat.set(true);
    requestAnimationFrame(() => card.current?.scrollIntoView({ block: 'nearest' }));
  }
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [messages.length, isOpen]);
  // On a phone the chat is below the board, so what is new is told above it.
  useLayoutEffect(() => {
    if (!latest) return;
    const text = `${names[latest.seat]}: ${excerpt(latest.text, LONGEST_NOTICE)}`;
    notify({ topic: 'chat', kind: 'news', text, choices: [['Read', show]] });
    return () => dismiss(({ topic }) => topic === 'chat');
  }, [latest?.id]);

  return (
    <details
      class="card chat"
      ref={card}
      open={isOpen}
      onToggle={({ currentTarget }) => wantsChat.set(currentTarget.open)}
    >
      <summary>Chat {latest && <span class="tag primary">{unread.length} unread</span>}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="log" role="log" aria-label="Messages" tabIndex={0} ref={log} hidden={!isOpen}>
        {all && messages.length === 0 && <small>Nothing yet. Spectators cannot read this.</small>}
        {messages.map(({ id, seat, text, sentAt }) => (
          <p key={id} class={game.mySeats.includes(seat) ? 'own' : undefined} title={TIME.format(Date.parse(sentAt))}>
            <bdi class="sender">{names[seat]}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {isOpen && <Composer game={game.id} onSent={add} />}
    </details>
  );
}

/** For a player who has another person to talk to. */
export function Chat({ game }: { game: Game }): JSX.Element | null {
  const hasCompany = game.seats.some(({ player }, seat) => player && !game.mySeats.includes(seat));
  return game.mySeats.length > 0 && hasCompany ? <Conversation game={game} /> : null;
}
