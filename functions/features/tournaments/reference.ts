import type { Operation, Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { bye, entrant, pairedRound, standing, tournament } from './replies.ts';

const params = { id: { description: "The tournament's id", example: '$TOURNAMENT' } };
const round = { description: 'Counted from 1', example: '1' };
const player = { description: "`me`, or an entrant's id", example: 'me' };

const OPERATIONS: Record<string, Operation> = {
  createTournament: {
    summary: 'Create a tournament',
    description: 'You direct it. A player may direct 10 that are unfinished.',
    example: { body: { name: 'Club night', kind: 'chess', system: 'swiss', rounds: 5, visibility: 'public' } },
    reply: tournament,
  },
  listTournaments: {
    summary: 'List your own tournaments, and the public ones',
    description:
      'First those that you direct or have entered, and then the other public ones, each newest first. The admin key gets every tournament. It may lag a moment.',
    example: { query: { status: 'registering' } },
    reply: page(tournament),
  },
  getTournament: {
    summary: 'Read a tournament',
    description: 'For anyone with its id, as are its rounds, standings and records.',
    params,
    reply: tournament,
  },
  updateTournament: {
    summary: "Change a tournament's name, length or way of advancing",
    description: 'For the director, until it has ended.',
    params,
    example: { body: { advance: 'auto' } },
    reply: tournament,
  },
  enterTournament: {
    summary: 'Enter a tournament',
    description:
      'A Swiss takes 300 entrants, and late entries, with no points for the rounds missed. A round robin takes 24, until it starts. Entering again undoes a withdrawal, but only the admin key undoes one that the director made.',
    params,
    example: { body: {} },
    reply: entrant,
    otherReplies: { 200: { description: 'They had entered before', schema: entrant } },
  },
  grantBye: {
    summary: 'Leave an entrant out of a coming round',
    description: 'For the director of a Swiss. Asking again changes the points.',
    params,
    example: { body: { player: 'me', round: 3, points: 0.5 } },
    reply: bye,
  },
  revokeBye: {
    summary: 'Take back a bye',
    description: 'For the director, until that round is paired.',
    params: { ...params, player, round: { ...round, example: '3' } },
  },
  pairRound: {
    summary: 'Pair the next round',
    description:
      'For the director. The first starts the tournament. Its games follow in a moment. It is 409 `action-not-allowed` while a game is running, and 422 `no-pairing` if the rules allow none.',
    params,
    example: { body: { round: 1 } },
    reply: pairedRound,
    otherReplies: { 200: { description: 'That round had been paired', schema: pairedRound } },
  },
  getRound: {
    summary: 'Read a round',
    description: 'Its pairing never changes. Its results follow its games by a moment.',
    params: { ...params, round },
    reply: pairedRound,
  },
  listStandings: {
    summary: 'List the standings',
    description: 'Every entrant from their entry, by rank. Only complete rounds count.',
    params,
    reply: page(standing),
  },
  tournamentRecord: {
    summary: 'Export a tournament as TRF',
    description: "FIDE's Tournament Report File, with the complete rounds.",
    params,
  },
  roundRecord: {
    summary: "Export a round's games",
    description: 'In one file, such as PGN with `Event` and `Round`, as a spectator may see them.',
    params: { ...params, round },
  },
  withdrawEntrant: {
    summary: 'Withdraw from the later rounds',
    description:
      'For that player and the director. A game that is running goes on. In a round robin that has started, they forfeit the rest.',
    params: { ...params, player },
  },
  cancelTournament: {
    summary: 'Cancel a tournament',
    description: 'For the director. Its running games are aborted in a moment, and its complete rounds stay.',
    params,
  },
};

export const reference = (): Reference => ({
  tag: 'Tournaments',
  description:
    "A Swiss by FIDE's Dutch system, or a round robin, of any kind of game for two. The admin key may do all that a director may.",
  operations: OPERATIONS,
  schemas: {
    Tournament: { schema: tournament },
    Round: { schema: pairedRound },
    Entrant: { schema: entrant },
    Standing: { schema: standing },
  },
});
