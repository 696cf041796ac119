import { useEffect } from 'preact/hooks';
import type { Game, GameEvent } from '../sdk/types.ts';
import { ADDRESSES, goTo } from './address.ts';
import { events } from './network/events.ts';
import { notify } from './notices.ts';
import type { Visitor } from './session.ts';
import { savedStore } from './store.ts';
import { headline, latestNews, mySeatToMove, titleOf } from './wording.ts';

/** The pitches of each sound, in hertz. */
const SOUNDS = { move: [330], turn: [523, 784], end: [659, 523, 392] };
const NOTE_SECONDS = 0.12;
const VOLUME = 0.15;

export const wantsSound = savedStore('localStorage', 'sound', false);
export const wantsNotifications = savedStore('localStorage', 'notifications', false);

let audio: AudioContext | undefined;

export function sound(name: keyof typeof SOUNDS): void {
  // Before the first tap or key a browser holds sounds back, and would play them all at once later.
  if (!wantsSound.value || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [index, frequency] of SOUNDS[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency, type: 'triangle' }), new GainNode(audio)];
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  }
}

export function setSound(isWanted: boolean): void {
  wantsSound.set(isWanted);
  sound('turn');
}

export async function setNotifications(isWanted: boolean): Promise<void> {
  try {
    if (isWanted) {
      if ((await Notification.requestPermission()) !== 'granted') throw new Error('Not granted');
      // Most phones grant it and then refuse a page's own notifications, so one is tried at once.
      new Notification('Notifications are on', { body: 'They come while this page is open and out of sight' });
    }
    wantsNotifications.set(isWanted);
  } catch {
    notify({ topic: 'alerts', kind: 'error', text: 'This browser does not allow notifications from this page' });
  }
}

const concernsMe = ({ type, data }: GameEvent): boolean =>
  data.mySeats.length > 0 && (type !== 'game.updated' || mySeatToMove(data) !== undefined);

/** Events repeat, and an offer or a rating is one too. So is each move of the others, where several move at once. */
function isSameOccasion(before: Game, after: Game): boolean {
  if (before.status !== after.status) return false;
  const areFewerToMove = after.toMove.length < before.toMove.length;
  return (
    before.moveCount === after.moveCount ||
    (areFewerToMove && after.toMove.every((seat) => before.toMove.includes(seat)))
  );
}

/** Calls a player to a game that needs them, unless they are looking at it. */
export function useAlerts({ client }: Visitor): void {
  useEffect(() => {
    const alerted = new Map<string, Game>();
    async function alert({ data: { gameId } }: GameEvent): Promise<void> {
      const address = ADDRESSES.game(gameId);
      const open = () => goTo(address);
      const game = await client.getGame(gameId);
      const before = alerted.get(gameId);
      alerted.set(gameId, game);
      if (before && isSameOccasion(before, game)) return;
      const text = `${headline(game)} · ${titleOf(game)}`;
      if (location.hash !== address) {
        sound(game.result ? 'end' : 'turn');
        notify({ topic: 'another game', kind: 'news', text, choices: [['Open', open]] });
      }
      if (wantsNotifications.value && !document.hasFocus()) {
        new Notification(text, { body: latestNews(game), tag: gameId }).onclick = () => {
          focus();
          open();
        };
      }
    }
    return events.subscribe((event) => {
      if (!event || !concernsMe(event)) return;
      // An alert is a courtesy: if it fails, the lists still show the game.
      if (location.hash !== ADDRESSES.game(event.data.gameId) || !document.hasFocus()) alert(event).catch(() => {});
    });
  }, [client]);
}
