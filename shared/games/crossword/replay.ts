import { excerpt } from '../../text.ts';
import { accept, type Verdict } from '../../verdict.ts';
import { type Lexicons, lexiconsOf } from '../../words/lexicon.ts';
import type { TileSetName } from '../../words/tiles.ts';
import type { RecordedMove } from './records/gcg-line.ts';
import type { RecordedPlayer } from './records/gcg-reader.ts';
import { type RecordOptions, rescoreRecord } from './records/rescore.ts';
import { drawBoard } from './referee/view.ts';
import { type Distribution, distributionOf } from './rules/distribution.ts';

export { looksLikeGcg } from './records/gcg-line.ts';

export interface ReplayOptions extends RecordOptions {
  /** Adds a message and the board to each event. */
  readonly steps?: boolean;
}

export interface ReplayedEvent {
  readonly line: number;
  readonly seat: number;
  readonly type: RecordedMove['type'];
  readonly score: number;
  /** A placement has these two, and with a lexicon also `badWords`. */
  readonly move?: string;
  readonly words?: readonly string[];
  readonly badWords?: readonly string[];
  readonly message?: string;
  readonly board?: string;
}

export interface CrosswordReplay {
  readonly players: readonly (RecordedPlayer & { readonly score: number })[];
  readonly events: readonly ReplayedEvent[];
  readonly mismatches: readonly { readonly line: number; readonly recorded: number; readonly computed: number }[];
  /** With `steps`: what it takes to draw the board, as the options of a game. `lexicon` is the record's own word for it. */
  readonly rules?: {
    readonly tiles: TileSetName;
    readonly lexicon: string | null;
    readonly layout: readonly string[];
    readonly distribution: Distribution;
    readonly rackSize: number;
    readonly bingoBonus: number;
  };
}

/** Scores a GCG record anew, and says where its own points differ. */
export function replayCrossword(
  file: Uint8Array | string,
  options: ReplayOptions = {},
  lexicons: Lexicons = lexiconsOf({}),
): Verdict<CrosswordReplay> {
  const rescored = rescoreRecord(file, options, lexicons);
  if (!rescored.ok) return rescored;
  const { record, players, events, variant } = rescored.value;
  const { set, ...sizes } = variant;
  const lexicon = record.playedWith ?? record.language.lexicon ?? null;
  return accept({
    players,
    events: events.map(({ recorded, seat, summary, board, boardBefore: _before, placement: _laid, ...scored }) => ({
      line: recorded.line,
      seat,
      type: recorded.move.type,
      ...scored,
      ...(options.steps && {
        message: `${excerpt(players[seat]?.name ?? '')} ${summary}`,
        board: drawBoard(board, variant.layout),
      }),
    })),
    mismatches: events.flatMap(({ recorded: { line, points }, score }) =>
      score === points ? [] : { line, recorded: points, computed: score },
    ),
    ...(options.steps && { rules: { tiles: set.name, lexicon, distribution: distributionOf(set), ...sizes } }),
  });
}
