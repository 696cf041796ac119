import type { JSX } from 'preact';
import { setNotifications, setSound, wantsNotifications, wantsSound } from '../alerts.ts';
import { useStore } from '../store.ts';
import { Button } from './form.tsx';

export function AlertToggles(): JSX.Element {
  const [hasSound, hasNotifications] = [useStore(wantsSound), useStore(wantsNotifications)];
  return (
    <>
      <Button pressed={hasSound} onClick={() => setSound(!hasSound)}>
        Sound
      </Button>
      <Button pressed={hasNotifications} onClick={() => setNotifications(!hasNotifications)}>
        Notify me
      </Button>
    </>
  );
}
