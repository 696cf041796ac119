import { useEffect, useState } from 'preact/hooks';

/** Screens are named after the `#`, so that a game's unguessable id stays out of access logs of the page. */
export const ADDRESSES = {
  home: '#/',
  account: '#/account',
  player: (id: string): string => `#/player/${id}`,
  reviewFile: '#/review',
  tournaments: '#/tournaments',
  newTournament: '#/tournaments/new',
  tournament: (id: string): string => `#/tournament/${id}`,
  game: (id: string): string => `#/game/${id}`,
  newGame: (kind: string, invited?: string): string => `#/new/${kind}${invited ? `/${invited}` : ''}`,
} as const;

export const goTo = (address: string): void => location.assign(address);

/** The parts of the present address, such as `['game', id]`. */
export function useAddress(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.split('/').slice(1);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · yourmove`;
  }, [title]);
}
