import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Client } from '../sdk/client.ts';
import { ApiError } from '../sdk/errors.ts';
import type { Player } from '../sdk/types.ts';
import { timedFetch } from './network/connection.ts';
import { notify } from './notices.ts';
import { Store } from './store.ts';

const TOKEN_KEY = 'yourmove.token';

export type Catalog = Awaited<ReturnType<Client['catalog']>>;

/** Someone at the browser. Without a player they can only watch. */
export interface Visitor {
  readonly client: Client;
  readonly player?: Player;
  readonly token?: string;
}

export interface Session extends Visitor {
  readonly catalog: Catalog;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A screen was drawn outside the app');
  return session;
}

/** Rises whenever the player may have changed, and has them read again. */
export const playerChecks = new Store(0);

export const recheckPlayer = (): void => playerChecks.set(playerChecks.value + 1);

/** A refusal may be the first sign that this device was signed out from another, or that the player is suspended. */
const watchfulFetch: typeof fetch = async (address, init) => {
  const response = await timedFetch(address, init);
  const isOwn = new Headers(init?.headers).get('authorization') === `Bearer ${currentToken.value}`;
  if (isOwn && (response.status === 401 || response.status === 403)) recheckPlayer();
  return response;
};

/** Repeating is left to `untilAnswered`, which also tells the player. */
export const anonymous = new Client({ url: location.origin, retries: 0, fetch: watchfulFetch });

function savedToken(): string | null {
  try {
    return localStorage.getItem(TOKEN_KEY);
  } catch {
    return null;
  }
}

/** A browser is one player, in all its tabs. */
export const currentToken = new Store(savedToken());
addEventListener('storage', ({ key }) => (key ?? TOKEN_KEY) === TOKEN_KEY && currentToken.set(savedToken()));

/** A token that another tab saved meanwhile may be its player's only copy, so that one stays. */
function adopt(token: string): void {
  const saved = savedToken() ?? token;
  if (saved !== token) {
    notify({ topic: 'player', kind: 'error', text: 'Another tab signed in first. Sign out to play as someone else' });
  }
  try {
    localStorage.setItem(TOKEN_KEY, saved);
  } catch {
    notify({ topic: 'player', kind: 'error', text: 'This browser will not remember you: keep a copy of your token' });
  }
  currentToken.set(saved);
}

export async function signUp(name: string): Promise<void> {
  adopt((await anonymous.signUp(name)).token);
}

export async function signIn(token: string): Promise<void> {
  await anonymous.withToken(token).getPlayer();
  adopt(token);
}

export async function signInWithIdToken(idToken: string, label: string): Promise<void> {
  adopt((await anonymous.signIn(idToken, { label })).token);
}

export function signOut(token: string): void {
  if (savedToken() === token) localStorage.removeItem(TOKEN_KEY);
  currentToken.set(savedToken());
}

export const isUnknownToken = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'unauthenticated';

/** A token is forgotten only when it is refused, since it may be the player's only copy. */
export async function visitorWith(token: string | null, client: Client): Promise<Visitor> {
  if (!token) return { client };
  try {
    return { client, token, player: await client.getPlayer() };
  } catch (error) {
    if (!isUnknownToken(error)) throw error;
    if (token !== currentToken.value) return { client: anonymous };
    signOut(token);
    notify({ topic: 'player', kind: 'news', text: 'Your token no longer works, so you are signed out' });
    return { client: anonymous };
  }
}
