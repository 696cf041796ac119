import type { input, output } from 'zod/v4/core';
import type { GameReply } from '../../functions/features/matches/replies.ts';
import type { newGame } from '../../functions/features/matches/requests/create.ts';
import type { newSeek } from '../../functions/features/seeks/schemas.ts';
import type { ChessView } from '../../shared/games/chess/game.ts';
import type { ChessOptions } from '../../shared/games/chess/setup.ts';
import type { CrosswordOptions, CrosswordView } from '../../shared/games/crossword/game.ts';
import type { ShortcutOptions, ShortcutView } from '../../shared/games/shortcut/game.ts';
import type { reviewSchema } from '../../shared/review/schema.ts';

export type { Block } from '../../functions/features/blocks/schemas.ts';
export type { Export, GameEvent, LegalMove, PlayedMove } from '../../functions/features/matches/replies.ts';
export type { Message } from '../../functions/features/messages/schemas.ts';
export type { Player } from '../../functions/features/players/schemas.ts';
export type { SessionReply as Session } from '../../functions/features/sessions/schemas.ts';
export type {
  EntrantReply as Entrant,
  RoundReply as Round,
  StandingReply as Standing,
  TournamentReply as Tournament,
} from '../../functions/features/tournaments/replies.ts';
export type { WebhookReply as Webhook } from '../../functions/features/webhooks/schemas.ts';
export type { ProblemReply as Problem } from '../../functions/platform/http/reference.ts';
export type { Action } from '../../shared/match/actions.ts';
export type { DirectorAction } from '../../shared/match/directing.ts';

/** The SDK changes nothing that it is given, so any part of a reply can be sent back. */
export type Input<T> = T extends object ? { readonly [Field in keyof T]: Input<T[Field]> } : T;

export type BodyOf<Schema> = Input<input<Schema>>;
export type QueryOf<Schema> = Omit<output<Schema>, 'cursor'>;

export type Review = output<typeof reviewSchema>;
export type ReviewedMove = Review['moves'][number];

/** The `state` of each kind of game. Add your own game's by declaration merging. */
export interface GameStates {
  shortcut: ShortcutView;
  chess: ChessView;
  crossword: CrosswordView;
}

/** The same for their `options`. */
export interface GameOptions {
  shortcut: ShortcutOptions;
  chess: ChessOptions;
  crossword: CrosswordOptions;
}

/** An option that has a few names suggests them, and takes any string, such as one from a form. The server checks it. */
type Suggested<Value> = Value extends string ? Value | (string & {}) : Input<Value>;

type OptionsToSend = Record<string, Record<string, unknown>> & {
  [Kind in keyof GameOptions]: { [Name in keyof GameOptions[Kind]]: Suggested<GameOptions[Kind][Name]> };
};

export interface Game<Kind extends string = string> extends Omit<GameReply, 'kind' | 'options' | 'state'> {
  kind: Kind;
  options: (Kind extends keyof GameOptions ? GameOptions[Kind] : unknown) & Record<string, unknown>;
  state: Kind extends keyof GameStates ? GameStates[Kind] : Record<string, unknown>;
}

/** A game, or its id. */
export type GameRef<Kind extends string = string> = string | { readonly id: string; readonly kind?: Kind };

/** A tournament, or its id. */
export type TournamentRef = string | { readonly id: string };

export interface Outcome<Kind extends string = string> {
  message: string;
  game: Game<Kind>;
}

export type Terms = Omit<input<typeof newGame>, 'kind' | 'options'>;
export type OfKind<Kind extends string> = { kind: Kind; options?: OptionsToSend[NoInfer<Kind>] };
export type SeekTerms = Omit<BodyOf<typeof newSeek>, 'kind' | 'options'>;
export type NewSeek<Kind extends string = string> = SeekTerms & OfKind<Kind>;
export type NewGame<Kind extends string = string> = Terms & OfKind<Kind>;
