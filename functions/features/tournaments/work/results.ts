import { isOver } from '../../../../shared/match/state.ts';
import type { WorkContext } from '../../../platform/feature.ts';
import type { LoadedMatch } from '../../matches/index.ts';
import { readResults, recordEnding } from '../store/results.ts';
import { changeTournament, readTournament } from '../store/tournaments.ts';

/** Only the ending that completes a round, or corrects a complete one, touches the tournament itself. */
export async function followGame({ table }: WorkContext, loaded: LoadedMatch): Promise<LoadedMatch> {
  const { tournament: place } = loaded.current.match;
  if (!place || !isOver(loaded.current)) return loaded;
  await recordEnding(table, loaded.current);
  const { endings, games } = await readResults(table, place);
  if (endings.size !== games) return loaded;
  await changeTournament(table, await readTournament(table, place.id), (latest) => {
    const isNews = latest.played < place.round || latest.stalled !== null;
    return isNews && !latest.cancelled ? { ...latest, played: Math.max(latest.played, place.round) } : undefined;
  });
  return loaded;
}
