import { useEffect } from 'preact/hooks';
import { excerpt } from '../../shared/text.ts';
import type { Game, GameEvent } from '../sdk/types.ts';
import { ADDRESSES, goTo } from './address.ts';
import { events } from './network/events.ts';
import { notify } from './notices.ts';
import type { Visitor } from './session.ts';
import { savedStore } from './store.ts';
import { headline, isMyTurn, latestNews, mySeatToMove, titleOf } from './wording.ts';

/** The pitches of each sound, in hertz. */
const SOUNDS = { move: [330], turn: [523, 784], end: [659, 523, 392] };
const NOTE_SECONDS = 0.12;
const VOLUME = 0.15;
const LONGEST_QUOTE = 80;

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

/** What a player is told of something that they are not looking at. */
interface Alert {
  readonly address: string;
  readonly text: string;
  /** A notification has room for a second line. */
  readonly detail?: string;
  readonly sound: keyof typeof SOUNDS;
}

const isLookingAt = (address: string): boolean => location.hash === address && document.hasFocus();

function raise({ address, text, detail, sound: name }: Alert): void {
  const open = () => goTo(address);
  if (location.hash !== address) {
    sound(name);
    notify({ topic: 'another game', kind: 'news', text, choices: [['Open', open]] });
  }
  if (wantsNotifications.value && !document.hasFocus()) {
    new Notification(text, { body: detail, tag: address }).onclick = () => {
      focus();
      open();
    };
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

/** Calls a player to a game or a tournament that needs them, unless they are looking at it. */
export function useAlerts({ client }: Visitor): void {
  useEffect(() => {
    const alerted = new Map<string, Game>();

    async function alertFor({ type, data }: GameEvent, address: string): Promise<Alert | undefined> {
      if (data.tournamentId) return { address, text: data.message, sound: 'turn' };
      if (type === 'game.message') return { address, text: excerpt(data.message, LONGEST_QUOTE), sound: 'move' };
      const game = await client.getGame(data.gameId);
      if (type === 'game.reminder') {
        const text = `Your time is running out · ${titleOf(game)}`;
        return isMyTurn(game) ? { address, text, sound: 'turn' } : undefined;
      }
      const isOwnDoing = game.seek && game.abortReason === 'aborted' && game.seats.some(({ player }) => !player);
      const before = alerted.get(game.id);
      alerted.set(game.id, game);
      if (isOwnDoing || (before && isSameOccasion(before, game))) return undefined;
      const text = `${headline(game)} · ${titleOf(game)}`;
      return { address, text, detail: latestNews(game), sound: game.result ? 'end' : 'turn' };
    }

    return events.subscribe((event) => {
      if (!event || !(event.data.tournamentId || concernsMe(event))) return;
      const { gameId, tournamentId = '' } = event.data;
      const address = gameId ? ADDRESSES.game(gameId) : ADDRESSES.tournament(tournamentId);
      if (isLookingAt(address)) return;
      // An alert is a courtesy: if it fails, the lists still show the game.
      alertFor(event, address)
        .then((alert) => alert && raise(alert))
        .catch(() => {});
    });
  }, [client]);
}
