import type { NewMatch } from '../../../../shared/match/create.ts';
import { join } from '../../../../shared/match/join.ts';
import { playersOf, seatsOffered } from '../../../../shared/match/match.ts';
import { isOver, type MatchState } from '../../../../shared/match/state.ts';
import type { Account } from '../../../platform/auth/accounts.ts';
import { asPlayer } from '../../../platform/auth/caller.ts';
import type { ApiContext } from '../../../platform/feature.ts';
import { orProblem, Problem } from '../../../platform/http/problem.ts';
import { handler } from '../../../platform/http/route.ts';
import { validate } from '../../../platform/http/validate.ts';
import { derivedId } from '../../../platform/secrets.ts';
import { checkMeeting } from '../followers.ts';
import { presentGame } from '../present.ts';
import type { GameReply } from '../replies.ts';
import { change, upToDate } from '../store/changes.ts';
import { createMatch } from '../store/create.ts';
import { readMatch, type StoredMatch } from '../store/matches.ts';
import { findMatch } from './find.ts';
import { checkJoining, joinerOf } from './join.ts';
import { checkQuotas } from './quotas.ts';

/** The options that are shown stand in where none were kept, and where they fixed a deal that is now no secret. */
function optionsOf({ game, match }: MatchState): Pick<NewMatch, 'options' | 'parsedOptions'> {
  if (!game.setUp) return { options: match.setup };
  const parse = (options: unknown) => ({
    options,
    parsedOptions: validate(game.schemas?.options, options, ['options']),
  });
  const kept = match.options === null ? undefined : parse(match.options);
  const isRevealed = kept && game.redeal && game.isPreset?.(kept.parsedOptions);
  return kept && !isRevealed ? kept : parse(game.showOptions?.(match.setup) ?? match.setup);
}

async function offerRematch(context: ApiContext, id: string, last: MatchState, asker: Account): Promise<StoredMatch> {
  const { clock, rated, visibility, metadata, remindBeforeSeconds, seats: before } = last.match;
  if (before.some(({ player, name }) => player !== null && name === null)) {
    throw new Problem('action-not-allowed', 'A player of this game has been deleted');
  }
  const seats = [...before.slice(1), ...before.slice(0, 1)].map((seat) => ({
    ...seat,
    joined: seat.bot !== null || seat.player === asker.id,
  }));
  await Promise.all([checkQuotas(context.table, seats), checkMeeting(context, asker.id, playersOf(last.match))]);
  const terms = { id, seats, clock, rated, visibility, metadata, remindBeforeSeconds, ...optionsOf(last), origin: 0 };
  return orProblem(await createMatch(context, last.game, { ...terms, rematchOf: last.match.id })).stored;
}

/** A match has one rematch, whose id follows from its own. So whoever asks, and however often, comes to the same game. */
export const rematch = handler({}, async (request, context: ApiContext): Promise<GameReply> => {
  const { caller, stored } = await findMatch(request, context);
  const asker = asPlayer(caller);
  if (!playersOf(stored.match).includes(asker.id)) throw new Problem('forbidden', 'You hold no seat in this game');
  const { current: last } = await upToDate(context, stored);
  if (!isOver(last))
    throw new Problem('action-not-allowed', 'A rematch follows a game that is over, and this one is not');

  const id = derivedId(last.match.id, 'rematch');
  const next = (await readMatch(context.table, id)) ?? (await offerRematch(context, id, last, asker));
  if (seatsOffered(next.match, asker.id).length > 0) await checkJoining(context, asker, next.match);
  const { current } = await change(context, next, (offered, moment) => {
    const isInvited = !isOver(offered) && seatsOffered(offered.match, asker.id).length > 0;
    return isInvited ? orProblem(join(offered, joinerOf(asker, offered.match.kind), moment)) : undefined;
  });
  return presentGame(current, asker);
});
