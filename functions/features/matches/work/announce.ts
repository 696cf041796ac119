import { type Match, playersOf } from '../../../../shared/match/match.ts';
import type { MatchState } from '../../../../shared/match/state.ts';
import { APPLICATION, isPresent } from '../../../platform/auth/accounts.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import { type Announcement, hooksOf } from '../followers.ts';
import { presentEvent } from '../present-event.ts';
import { openMatch } from '../store/changes.ts';
import type { StoredMatch } from '../store/matches.ts';
import { type Accounts, readPlayers } from '../store/players.ts';

const audienceOf = (match: Match): string[] => [...playersOf(match), APPLICATION];

/** Everyone who may hear of these matches, in one read. */
export const readAudience = (context: WorkContext, matches: readonly Match[]): Promise<Accounts> =>
  readPlayers(context, matches.flatMap(audienceOf));

export async function announce(
  context: WorkContext,
  { stored, current }: { stored: StoredMatch; current?: MatchState },
  accounts: Accounts,
): Promise<void> {
  let opened = current && Promise.resolve(current);
  const announcement: Announcement = {
    stored,
    audience: audienceOf(stored.match)
      .map((id) => accounts.get(id))
      .filter(isPresent),
    async eventFor(account) {
      opened ??= openMatch(context, stored.match);
      return presentEvent(await opened, account);
    },
  };
  await Promise.all((await hooksOf(context, 'onAnnouncement')).map((hook) => hook(context, announcement)));
}
