import * as z from 'zod/mini';
import type { Game } from '../../../shared/games/game.ts';
import type { Operation, Reference } from '../../platform/http/reference.ts';
import { page } from '../../platform/http/schemas.ts';
import { event, exported, game, gameState, legalMove, outcome, playedMove } from './replies.ts';
import { gameOptions } from './requests/create.ts';

const params = { id: { description: "The game's id", example: '$GAME' } };
const CACHING = 'It has an `ETag`, and answers `If-None-Match` with 304.';

const OPERATIONS: Record<string, Operation> = {
  createGame: {
    summary: 'Create a game',
    description:
      'A player takes their own seats and invites the others. The admin key seats named players directly. The `options` of an earlier game can be sent as they are.',
    example: { body: { kind: 'chess', seats: [{ player: 'me' }, { bot: 2 }] } },
    reply: game,
  },
  listGames: {
    summary: 'List the lobby, or with the admin key every game',
    description: 'Newest first. It may lag a moment.',
    example: { query: { kind: 'chess' } },
    reply: page(game),
  },
  join: {
    summary: 'Take your invitation or an open seat',
    description: 'The game starts when its last seat is taken. With no seat to take, it is 409 `no-seat`.',
    params,
    reply: game,
  },
  getGame: { summary: 'Read a game', description: `As you may see it. ${CACHING}`, params, reply: game },
  listLegalMoves: {
    summary: 'List the legal moves, or hints',
    description:
      "In a game with secrets these are hints, best first, and only for a player to move in an unrated game. A game's options may switch them off.",
    params,
    reply: page(legalMove),
  },
  move: {
    summary: 'Make a move',
    description: 'A move that the rules refuse is a 422, with a code of the game and the reason.',
    params,
    example: { body: { move: 'e2e4' } },
    reply: outcome,
  },
  listMoves: {
    summary: 'List the moves played',
    description: 'Oldest first, without those that were taken back.',
    params,
    reply: page(playedMove),
  },
  act: {
    summary: 'Resign, abort, offer, claim or direct',
    description:
      "The game's `allowedActions` says which you may take now. A game can be aborted until every seat has moved, and `decline` turns down an invitation. A seat may make one offer of each type for each move. `adjudicate`, `annul`, `add-time`, `pause` and `resume` are for the admin key and a tournament's director, and `directorActions` says which of them you may take.",
    params,
    example: { body: { action: 'resign' } },
    reply: outcome,
  },
  rematch: {
    summary: 'Ask for a rematch, or accept one',
    description:
      'For a player of a game that is over. It gives a game on the same terms, dealt anew, with the seats moved round by one and the others invited. Whoever else asks joins that same game.',
    params,
    reply: game,
  },
  textBoard: { summary: 'The board as text', description: `With your own rack. ${CACHING}`, params },
  svgBoard: { summary: 'The board as SVG', description: `It never shows a rack. ${CACHING}`, params },
  pngBoard: { summary: 'The board as PNG', description: `The same picture, 720 pixels wide. ${CACHING}`, params },
  record: {
    summary: 'The game as PGN or GCG',
    description: "Other seats' racks are written only once the game is over.",
    params,
  },
  listPlayerGames: {
    summary: "List a player's games and invitations",
    description:
      'Newest first. It may lag a moment. Of another player, only the admin key gets more than the `public` games.',
    params: { id: { description: "`me`, or a player's id", example: 'me' } },
    example: { query: { turn: 'mine' } },
    reply: page(game),
  },
  exportGames: {
    summary: 'Export every game with its moves, with the admin key',
    description: "Oldest first. A running game's secrets are left out.",
    example: { token: '$ADMIN_KEY' },
    reply: exported,
  },
};

/** `four-in-a-row` as `FourInARow`. */
const nameOf = ({ kind }: Game): string => kind.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());

function describeKind(each: Game): string {
  const { kind, seats, notation = 'Its legal moves show how to write one.' } = each;
  const count = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`;
  const [options, state] = ['Options', 'State'].map((part) => `[${part.toLowerCase()}](#${nameOf(each)}${part})`);
  return `**${kind}** has ${count} ${seats.max === 1 ? 'seat' : 'seats'}, and its own ${options} and ${state}. ${notation}`;
}

export function reference(games: readonly Game[]): Reference {
  const named = (part: string) => games.map((each) => nameOf(each) + part);
  const ofGames = games.flatMap((each) => [
    [`${nameOf(each)}Options`, { schema: each.schemas?.options ?? z.strictObject({}), isInput: true }],
    [`${nameOf(each)}State`, { schema: each.schemas?.view ?? z.looseObject({}) }],
  ]);
  return {
    tag: 'Games',
    description: ['Every kind of game is played through the same routes.', ...games.map(describeKind)].join('\n\n'),
    operations: OPERATIONS,
    schemas: {
      Game: { schema: game },
      Options: {
        schema: gameOptions,
        forms: named('Options'),
        description: "A game's options, which its `kind` chooses.",
      },
      State: { schema: gameState, forms: named('State'), description: 'A position as you may see it, by `kind`.' },
      ...Object.fromEntries(ofGames),
      LegalMove: { schema: legalMove },
      PlayedMove: { schema: playedMove },
      Event: {
        schema: event,
        description: 'It may repeat, come late, or be skipped for a later one, so go by `version`.',
      },
    },
  };
}
