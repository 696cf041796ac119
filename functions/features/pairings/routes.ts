import { pairFile as pair } from '../../../shared/tournament/pair-file.ts';
import { orProblem } from '../../platform/http/problem.ts';
import { handler } from '../../platform/http/route.ts';
import { uploaded } from '../../platform/http/upload.ts';
import { type PairedRound, pairingQuery } from './schemas.ts';

export const pairFile = handler(
  { query: pairingQuery },
  (request): PairedRound => orProblem(pair(uploaded(request), request.query)),
);
