import type { newAction } from '../../functions/features/matches/requests/act.ts';
import type * as reads from '../../functions/features/matches/requests/read.ts';
import type { messagesQuery } from '../../functions/features/messages/schemas.ts';
import type { PairedRound, pairingQuery } from '../../functions/features/pairings/schemas.ts';
import type {
  CreatedPlayer,
  playerChanges,
  playersQuery,
  RenewedToken,
} from '../../functions/features/players/schemas.ts';
import type { PastRating, RankedPlayer, ratingsQuery } from '../../functions/features/ratings/schemas.ts';
import type { ReviewReply, ReviewStatus } from '../../functions/features/reviews/replies.ts';
import type { CreatedSession } from '../../functions/features/sessions/schemas.ts';
import type { ToolReply } from '../../functions/features/tools/replies.ts';
import type * as tools from '../../functions/features/tools/requests.ts';
import type * as tournaments from '../../functions/features/tournaments/requests.ts';
import type { CreatedWebhook } from '../../functions/features/webhooks/schemas.ts';
import { reviewGame, watchRounds } from './background.ts';
import { List } from './list.ts';
import { gamePath, idOf, playerPath, tournamentPath } from './paths.ts';
import { type Call, type ClientOptions, newKey, send, sendForJson, textOf } from './transport.ts';
import type * as Api from './types.ts';
import type { BodyOf, Game, GameRef, Outcome, QueryOf } from './types.ts';
import { type ListenOptions, listen, type WatchOptions, watch } from './watch.ts';

type File = string | Uint8Array;
type PositionQuery = QueryOf<typeof reads.gameQuery>;

/** The change carries an idempotency key. Give your own to make a repeat safe across restarts of your program. */
interface Keyed {
  readonly idempotencyKey?: string;
}

/** The whole API. A refusal is thrown as an `ApiError`. */
export class Client {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  /** The same deployment, with another token. */
  withToken(token: string): Client {
    return new Client({ ...this.#options, token, actAs: undefined });
  }

  /** With the admin key: the same client, acting as a player. */
  actAs(player: string): Client {
    return new Client({ ...this.#options, actAs: player });
  }

  catalog(): Promise<ToolReply<'catalog'>> {
    return this.#json({ path: '/v1/catalog' });
  }

  getTileSet(name: string): Promise<ToolReply<'getTileSet'>> {
    return this.#json({ path: `/v1/tile-sets/${encodeURIComponent(name)}` });
  }

  scoreWord(
    word: string,
    options: Omit<QueryOf<typeof tools.scoreQuery>, 'word'> = {},
  ): Promise<ToolReply<'scoreWord'>> {
    return this.#json({ path: '/v1/scores', query: { word, ...options } });
  }

  rankWords(
    words: readonly string[],
    options: Omit<BodyOf<typeof tools.wordList>, 'words'> = {},
  ): Promise<ToolReply<'rankWords'>> {
    return this.#json({ method: 'POST', path: '/v1/scores', body: { words, ...options } });
  }

  findWords(query: QueryOf<typeof tools.finderQuery>): List<ToolReply<'findWords'>['items'][number]> {
    return this.#list('/v1/words', query);
  }

  replayChess(file: File, query: QueryOf<typeof tools.chessReplayQuery> = {}): Promise<ToolReply<'replayChess'>> {
    return this.#json({ method: 'POST', path: '/v1/replays/chess', query, file });
  }

  replayCrossword(
    file: File,
    query: QueryOf<typeof tools.crosswordReplayQuery> = {},
  ): Promise<ToolReply<'replayCrossword'>> {
    return this.#json({ method: 'POST', path: '/v1/replays/crossword', query, file });
  }

  reviewChess(file: File, query: QueryOf<typeof tools.chessReviewQuery> = {}): Promise<Api.Review> {
    return this.#json({ method: 'POST', path: '/v1/reviews/chess', query, file });
  }

  reviewCrossword(file: File, query: QueryOf<typeof tools.crosswordReviewQuery> = {}): Promise<Api.Review> {
    return this.#json({ method: 'POST', path: '/v1/reviews/crossword', query, file });
  }

  analyseChess(body: BodyOf<typeof tools.chessPosition>): Promise<ToolReply<'analyseChess'>> {
    return this.#json({ method: 'POST', path: '/v1/analyses/chess', body });
  }

  analyseCrossword(body: BodyOf<typeof tools.crosswordPosition>): Promise<ToolReply<'analyseCrossword'>> {
    return this.#json({ method: 'POST', path: '/v1/analyses/crossword', body });
  }

  /** Pairs a round of the tournament in a TRF file. Nothing is stored. */
  pairFile(file: File, query: QueryOf<typeof pairingQuery> = {}): Promise<PairedRound> {
    return this.#json({ method: 'POST', path: '/v1/pairings', query, file });
  }

  /** The token is shown only this once. */
  signUp(name: string): Promise<Api.Player & { token: string }> {
    return this.#json({ method: 'POST', path: '/v1/players', body: { name }, once: true });
  }

  /** With the admin key: the player who has your own id for them, created if need be. Only a new one has a token. */
  ensurePlayer(externalId: string, name: string): Promise<CreatedPlayer> {
    return this.#json({ method: 'POST', path: '/v1/players', body: { name, externalId } });
  }

  getPlayer(id = 'me'): Promise<Api.Player> {
    return this.#json({ path: playerPath(id) });
  }

  /** With the admin key: players by the start of their name, in any case. */
  players(query: QueryOf<typeof playersQuery> = {}): List<Api.Player> {
    return this.#list('/v1/players', query);
  }

  /** A player may change only their own name. The admin key may also suspend them, and set their ratings. */
  updatePlayer(id: string, changes: BodyOf<typeof playerChanges>): Promise<Api.Player> {
    return this.#json({ method: 'PATCH', path: playerPath(id), body: changes });
  }

  /** A further token for the caller, such as for another device. It is shown only this once. */
  createSession(options: { label?: string } = {}): Promise<CreatedSession> {
    return this.#json({ method: 'POST', path: '/v1/sessions', body: options, once: true });
  }

  /** A token for the player of an OpenID Connect ID token. The client's own token plays no part. */
  signIn(idToken: string, options: { label?: string } = {}): Promise<CreatedSession> {
    const call: Call = { method: 'POST', path: '/v1/sessions', body: { idToken, ...options }, once: true };
    return sendForJson({ ...this.#options, token: undefined, actAs: undefined }, call);
  }

  sessions(): List<Api.Session> {
    return this.#list('/v1/sessions');
  }

  /** By default the client's own, which signs it out. */
  async endSession(id = 'current'): Promise<void> {
    await send(this.#options, { method: 'DELETE', path: `/v1/sessions/${encodeURIComponent(id)}`, once: true });
  }

  /** Ends every session of the player, and gives one new token. */
  renewToken(id = 'me'): Promise<RenewedToken> {
    return this.#json({ method: 'POST', path: playerPath(id, '/token'), once: true });
  }

  async deletePlayer(id = 'me'): Promise<void> {
    await send(this.#options, { method: 'DELETE', path: playerPath(id), once: true });
  }

  myGames(query: QueryOf<typeof reads.playerGamesQuery> = {}): List<Game> {
    return this.#list(playerPath('me', '/games'), query);
  }

  /** Of another player, only the admin key gets more than the public games. */
  playerGames(id: string, query: QueryOf<typeof reads.playerGamesQuery> = {}): List<Game> {
    return this.#list(playerPath(id, '/games'), query);
  }

  ratingHistory(id: string, kind: string, query: QueryOf<typeof ratingsQuery> = {}): List<PastRating> {
    return this.#list(playerPath(id, `/ratings/${encodeURIComponent(kind)}`), query);
  }

  leaderboard(kind: string, query: QueryOf<typeof ratingsQuery> = {}): List<RankedPlayer> {
    return this.#list(`/v1/leaderboards/${encodeURIComponent(kind)}`, query);
  }

  /** They can no longer invite you, join your games or write to you, and no seek pairs you with them. */
  block(player: string): Promise<Api.Block> {
    return this.#json({ method: 'POST', path: '/v1/blocks', body: { player } });
  }

  blocks(): List<Api.Block> {
    return this.#list('/v1/blocks');
  }

  async unblock(player: string): Promise<void> {
    await send(this.#options, { method: 'DELETE', path: `/v1/blocks/${encodeURIComponent(player)}` });
  }

  createWebhook(url: string): Promise<CreatedWebhook> {
    return this.#json({ method: 'POST', path: '/v1/webhooks', body: { url }, once: true });
  }

  webhooks(): List<Api.Webhook> {
    return this.#list('/v1/webhooks');
  }

  async deleteWebhook(id: string): Promise<void> {
    await send(this.#options, { method: 'DELETE', path: `/v1/webhooks/${encodeURIComponent(id)}`, once: true });
  }

  lobby(query: Pick<QueryOf<typeof reads.gamesQuery>, 'kind' | 'limit'> = {}): List<Game> {
    return this.#list('/v1/games', { ...query, lobby: true });
  }

  /** With the admin key. */
  allGames(query: Omit<QueryOf<typeof reads.gamesQuery>, 'lobby'> = {}): List<Game> {
    return this.#list('/v1/games', { ...query, lobby: false });
  }

  /** With the admin key. A game that the server cannot read is left out, and named to `onUnreadable`. */
  exportGames(
    options: { onUnreadable?(game: Api.Export['unreadable'][number]): void } = {},
  ): List<Api.Export['items'][number]> {
    return new List(async (cursor) => {
      const page = await this.#json<Api.Export>({ path: '/v1/export', query: { cursor } });
      if (options.onUnreadable) for (const game of page.unreadable) options.onUnreadable(game);
      return page;
    });
  }

  createGame<Kind extends string>(
    game: Api.Input<Api.Terms> & Api.OfKind<Kind>,
    options: Keyed = {},
  ): Promise<Game<NoInfer<Kind>>> {
    return this.#change({ path: '/v1/games', body: game }, options);
  }

  /** Gives a running game if someone waits on the same terms, and otherwise a waiting one. */
  seek<Kind extends string>(seek: Api.NewSeek<Kind>, options: Keyed = {}): Promise<Game<NoInfer<Kind>>> {
    return this.#change({ path: '/v1/seeks', body: seek }, options);
  }

  getGame<Kind extends string>(game: GameRef<Kind>, query: PositionQuery = {}): Promise<Game<Kind>> {
    return this.#json({ path: gamePath(game), query });
  }

  join<Kind extends string>(game: GameRef<Kind>, options: Keyed = {}): Promise<Game<Kind>> {
    return this.#change({ path: gamePath(game, '/join') }, options);
  }

  move<Kind extends string>(
    game: GameRef<Kind>,
    move: string,
    { seat, version, dryRun, ...options }: Keyed & { seat?: number; version?: number; dryRun?: boolean } = {},
  ): Promise<Outcome<Kind>> {
    return this.#change({ path: gamePath(game, '/moves'), query: { dryRun }, body: { move, seat, version } }, options);
  }

  act<Kind extends string>(
    game: GameRef<Kind>,
    action: Api.Action | Api.DirectorAction,
    { idempotencyKey, ...details }: Keyed & Omit<BodyOf<typeof newAction>, 'action'> = {},
  ): Promise<Outcome<Kind>> {
    return this.#change({ path: gamePath(game, '/actions'), body: { action, ...details } }, { idempotencyKey });
  }

  /** Offers a rematch of a game that is over, or accepts one. Whoever asks, and however often, gets the same game. */
  rematch<Kind extends string>(game: GameRef<Kind>): Promise<Game<Kind>> {
    return this.#json({ method: 'POST', path: gamePath(game, '/rematch') });
  }

  sendMessage(game: GameRef, text: string, options: Keyed = {}): Promise<Api.Message> {
    return this.#change({ path: gamePath(game, '/messages'), body: { text } }, options);
  }

  messages(game: GameRef, query: QueryOf<typeof messagesQuery> = {}): List<Api.Message> {
    return this.#list(gamePath(game, '/messages'), query);
  }

  moves(game: GameRef, query: QueryOf<typeof reads.pageQuery> = {}): List<Api.PlayedMove> {
    return this.#list(gamePath(game, '/moves'), query);
  }

  legalMoves(game: GameRef, query: QueryOf<typeof reads.legalMovesQuery> = {}): List<Api.LegalMove> {
    return this.#list(gamePath(game, '/legal-moves'), query);
  }

  boardText(game: GameRef, query: PositionQuery = {}): Promise<string> {
    return send(this.#options, { path: gamePath(game, '/board.txt'), query }).then(textOf);
  }

  boardSvg(game: GameRef, query: PositionQuery = {}): Promise<string> {
    return send(this.#options, { path: gamePath(game, '/board.svg'), query }).then(textOf);
  }

  async boardPng(game: GameRef, query: PositionQuery = {}): Promise<Uint8Array> {
    return (await send(this.#options, { path: gamePath(game, '/board.png'), query })).bytes;
  }

  /** PGN or GCG. */
  record(game: GameRef): Promise<string> {
    return send(this.#options, { path: gamePath(game, '/record') }).then(textOf);
  }

  createTournament<Kind extends string>(
    tournament: Omit<BodyOf<typeof tournaments.newTournament>, 'kind' | 'options'> & Api.OfKind<Kind>,
    options: Keyed = {},
  ): Promise<Api.Tournament> {
    return this.#change({ path: '/v1/tournaments', body: tournament }, options);
  }

  /** Your own, and then the other public ones. */
  tournaments(query: QueryOf<typeof tournaments.tournamentsQuery> = {}): List<Api.Tournament> {
    return this.#list('/v1/tournaments', query);
  }

  getTournament(tournament: Api.TournamentRef): Promise<Api.Tournament> {
    return this.#json({ path: tournamentPath(tournament) });
  }

  updateTournament(
    tournament: Api.TournamentRef,
    changes: BodyOf<typeof tournaments.tournamentChanges>,
  ): Promise<Api.Tournament> {
    return this.#json({ method: 'PATCH', path: tournamentPath(tournament), body: changes });
  }

  async cancelTournament(tournament: Api.TournamentRef): Promise<void> {
    await send(this.#options, { method: 'DELETE', path: tournamentPath(tournament) });
  }

  /** Only the admin key may name another player. */
  enterTournament(tournament: Api.TournamentRef, player = 'me'): Promise<Api.Entrant> {
    return this.#json({ method: 'POST', path: tournamentPath(tournament, '/entrants'), body: { player } });
  }

  async withdrawEntrant(tournament: Api.TournamentRef, player = 'me'): Promise<void> {
    const path = tournamentPath(tournament, `/entrants/${encodeURIComponent(player)}`);
    await send(this.#options, { method: 'DELETE', path });
  }

  async grantBye(tournament: Api.TournamentRef, bye: BodyOf<typeof tournaments.newBye>): Promise<void> {
    await send(this.#options, { method: 'POST', path: tournamentPath(tournament, '/byes'), body: bye });
  }

  async revokeBye(tournament: Api.TournamentRef, { player, round }: { player: string; round: number }): Promise<void> {
    const path = tournamentPath(tournament, `/byes/${encodeURIComponent(player)}/${round}`);
    await send(this.#options, { method: 'DELETE', path });
  }

  /** Pairs the next round, which you name so that a repeat gives the same one. Its games exist a moment later: see `watchRounds`. */
  pairRound(tournament: Api.TournamentRef, round: number): Promise<Api.Round> {
    return this.#json({ method: 'POST', path: tournamentPath(tournament, '/rounds'), body: { round } });
  }

  getRound(tournament: Api.TournamentRef, round: number): Promise<Api.Round> {
    return this.#json({ path: tournamentPath(tournament, `/rounds/${round}`) });
  }

  /** Gives the round under way and each later one, once its games exist, until the tournament is over. It polls. */
  watchRounds(tournament: Api.TournamentRef, options: WatchOptions = {}): AsyncGenerator<Api.Round> {
    return watchRounds(this.#options, tournament, options);
  }

  standings(tournament: Api.TournamentRef, query: QueryOf<typeof tournaments.standingsQuery> = {}): List<Api.Standing> {
    return this.#list(tournamentPath(tournament, '/standings'), query);
  }

  /** TRF. */
  tournamentRecord(tournament: Api.TournamentRef): Promise<string> {
    return send(this.#options, { path: tournamentPath(tournament, '/record') }).then(textOf);
  }

  /** A round's games in one file, such as PGN. */
  roundRecord(tournament: Api.TournamentRef, round: number): Promise<string> {
    return send(this.#options, { path: tournamentPath(tournament, `/rounds/${round}/record`) }).then(textOf);
  }

  /** Asks for the review of a game that is over, and waits for it. */
  reviewGame(game: GameRef, options: WatchOptions = {}): Promise<Api.Review> {
    return reviewGame(this.#options, game, options);
  }

  /** Has a game that is over reviewed in the background. */
  requestReview(game: GameRef): Promise<ReviewStatus> {
    return this.#json({ method: 'POST', path: gamePath(game, '/review') });
  }

  getReview(game: GameRef): Promise<ReviewReply> {
    return this.#json({ path: gamePath(game, '/review') });
  }

  /** Gives the game now and after each change, until it is over. Changes in quick succession may come as one. */
  watch<Kind extends string>(game: GameRef<Kind>, options: WatchOptions = {}): AsyncGenerator<Game<Kind>> {
    return watch(this.#options, idOf(game), options);
  }

  /** Hears the events of all the caller's games, or of one as a spectator, by socket, reconnecting until the signal aborts. */
  listen(options: ListenOptions): Promise<void> {
    return listen(this.#options, options);
  }

  #json<Reply>(call: Call): Promise<Reply> {
    return sendForJson(this.#options, call);
  }

  #change<Reply>(call: Call, { idempotencyKey = newKey() }: Keyed): Promise<Reply> {
    return this.#json({ ...call, method: 'POST', headers: { 'idempotency-key': idempotencyKey } });
  }

  #list<Item>(path: string, query: object = {}): List<Item> {
    return new List((cursor) => this.#json({ path, query: { ...query, cursor } }));
  }
}
