import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Client } from '../sdk/client.ts';
import { ApiError } from '../sdk/errors.ts';
import type { Player } from '../sdk/types.ts';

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
  become(visitor: Visitor): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('A screen was drawn outside the app');
  return session;
}

export const anonymous: Visitor = { client: new Client({ url: location.origin }) };

function remembered(player: Player, token: string): Visitor {
  localStorage.setItem(TOKEN_KEY, token);
  return { client: anonymous.client.withToken(token), player, token };
}

export async function signUp(name: string): Promise<Visitor> {
  const { token, ...player } = await anonymous.client.signUp(name);
  return remembered(player, token);
}

export const signIn = async (token: string): Promise<Visitor> =>
  remembered(await anonymous.client.withToken(token).getPlayer(), token);

export function signOut(): Visitor {
  localStorage.removeItem(TOKEN_KEY);
  return anonymous;
}

/** A token is forgotten only when it is refused, since it may be the player's only copy. */
export async function returningVisitor(): Promise<Visitor> {
  const token = localStorage.getItem(TOKEN_KEY);
  if (!token) return anonymous;
  return signIn(token).catch((error) => {
    if (error instanceof ApiError && error.code === 'unauthenticated') return signOut();
    throw error;
  });
}
