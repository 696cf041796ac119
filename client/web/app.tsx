import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAddress } from './address.ts';
import { GameScreen } from './game-screen/game-screen.tsx';
import { Account } from './home/account.tsx';
import { Home } from './home/home.tsx';
import { NewGame } from './home/new-game.tsx';
import { Welcome } from './home/welcome.tsx';
import { Waiting } from './parts/notices.tsx';
import { useLoaded } from './requests.ts';
import { anonymous, returningVisitor, SessionContext, useSession, type Visitor } from './session.ts';

function Screen({ address: [screen, subject = '', invited] }: { address: string[] }): JSX.Element {
  const { player, catalog } = useSession();
  if (screen === 'game') return <GameScreen id={subject} />;
  if (!player) return <Welcome />;
  if (screen === 'account') return <Account player={player} />;
  const offer = catalog.games.find(({ kind }) => kind === subject);
  return screen === 'new' && offer ? <NewGame offer={offer} invited={invited} /> : <Home player={player} />;
}

/** As after a real navigation, a new screen is read and tabbed through from its top. */
function Page({ children }: { children: JSX.Element }): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class="screen" tabIndex={-1} ref={top}>
      {children}
    </div>
  );
}

export function App(): JSX.Element {
  const address = useAddress();
  const start = useLoaded('start', () => Promise.all([anonymous.client.catalog(), returningVisitor()]));
  const [changed, become] = useState<Visitor>();
  if (!start.value) return <Waiting error={start.error} />;
  const [catalog, first] = start.value;
  const visitor = changed ?? first;
  return (
    <SessionContext.Provider value={{ ...visitor, catalog, become }}>
      <Page key={[visitor.player?.id, ...address].join('/')}>
        <Screen address={address} />
      </Page>
    </SessionContext.Provider>
  );
}
