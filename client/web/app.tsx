import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useAddress } from './address.ts';
import { useAlerts } from './alerts.ts';
import { GameScreen } from './game-screen/game-screen.tsx';
import { Account } from './home/account.tsx';
import { Home } from './home/home.tsx';
import { NewGame } from './home/new-game.tsx';
import { Welcome } from './home/welcome.tsx';
import { useSocket } from './network/events.ts';
import { resumeSending } from './network/outbox.ts';
import { useLoaded } from './network/requests.ts';
import { dismiss } from './notices.ts';
import { keepFocus } from './parts/focus.ts';
import { NoticeBar } from './parts/notice-bar.tsx';
import { Waiting } from './parts/waiting.tsx';
import { Profile } from './profile/profile.tsx';
import { FileScreen } from './review/file-screen.tsx';
import {
  anonymous,
  currentToken,
  playerChecks,
  type Session,
  SessionContext,
  useSession,
  visitorWith,
} from './session.ts';
import { useStore } from './store.ts';
import { TournamentsScreen } from './tournaments/list-screen.tsx';
import { NewTournament } from './tournaments/new-tournament.tsx';
import { TournamentScreen } from './tournaments/tournament-screen.tsx';

function Screen({ address: [screen, subject = '', invited] }: { address: string[] }): JSX.Element {
  const { player, catalog } = useSession();
  if (screen === 'game') return <GameScreen id={subject} />;
  if (screen === 'review') return <FileScreen />;
  if (screen === 'tournament') return <TournamentScreen id={subject} />;
  if (!player) return <Welcome />;
  if (screen === 'tournaments') return subject === 'new' ? <NewTournament /> : <TournamentsScreen />;
  if (screen === 'account') return <Account player={player} />;
  if (screen === 'player') return <Profile id={subject} />;
  const offer = catalog.games.find(({ kind }) => kind === subject);
  return screen === 'new' && offer ? <NewGame offer={offer} invited={invited} /> : <Home player={player} />;
}

/** As after a real navigation, a new screen is read and tabbed through from its top. */
function Page({ children }: { children: JSX.Element }): JSX.Element {
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return top.current ? keepFocus(top.current) : undefined;
  }, []);
  return (
    <div class="screen" tabIndex={-1} ref={top}>
      {children}
    </div>
  );
}

function Visit({ session }: { session: Session }): JSX.Element {
  const { client, player } = session;
  const address = useAddress();
  useSocket(player && client);
  useAlerts(session);
  useLayoutEffect(() => resumeSending(session), [client]);
  return (
    <SessionContext.Provider value={session}>
      {player?.suspended && (
        <p class="offer suspension" role="status">
          You are suspended. You can look around and resign your games, but not play, until whoever runs this site
          restores you.
        </p>
      )}
      <Page key={[player?.id, ...address].join('/')}>
        <Screen address={address} />
      </Page>
    </SessionContext.Provider>
  );
}

addEventListener('hashchange', () => dismiss(({ kind }) => kind !== 'question'));

export function App(): JSX.Element {
  const token = useStore(currentToken);
  const client = useMemo(() => (token ? anonymous.withToken(token) : anonymous), [token]);
  async function load(): Promise<Session> {
    const [catalog, visitor] = await Promise.all([anonymous.catalog(), visitorWith(token, client)]);
    return { ...visitor, catalog };
  }
  const { value, error, isCurrent } = useLoaded(`${token}`, load, { refresh: useStore(playerChecks) });
  return (
    <>
      <NoticeBar />
      {value && isCurrent ? <Visit session={value} /> : <Waiting error={error} />}
    </>
  );
}
