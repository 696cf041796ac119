import { initialPosition, writeFen } from '../../../shared/games/chess/notation/fen.ts';
import { startingPosition } from '../../../shared/games/chess/records/starting-position.ts';
import { looksLikeGcg } from '../../../shared/games/crossword/records/gcg-line.ts';
import type { Client } from '../../sdk/client.ts';
import type { Review } from '../../sdk/types.ts';
import { sideToMove } from '../games/chess/diagram.ts';
import { chessScene, pgnOf } from '../games/chess/review.tsx';
import { crosswordScene } from '../games/crossword/review.tsx';
import { textOf } from '../games/crossword/score-sheet.ts';
import type { Adjustment, HistoryEntry, Scene } from '../games/game-ui.ts';
import { shortened } from '../phrases.ts';

export type Upload = string | Uint8Array;

/** A game from a file. */
export interface FiledGame {
  readonly kind: string;
  readonly names: readonly string[];
  /** One for each move. */
  readonly entries: readonly HistoryEntry[];
  readonly news: readonly string[];
  readonly adjustments?: readonly Adjustment[];
  readonly firstMoveNumber?: number;
  /** Why it stops short of the file's end, if it does. */
  readonly fault?: string;
  /** After so many moves. A word that was withdrawn stays on the board for its own move, unless it `isSettled`. */
  sceneAt(count: number, isSettled: boolean): Scene;
  review(): Promise<Review>;
}

function startOf(tags: Record<string, string>): { start: string; chess960: boolean } {
  const entries = Object.entries(tags).map(([name, text]) => [name, { text, line: 1 }] as const);
  const { position: read } = startingPosition({ tags: new Map(entries), moves: [] });
  const position = read.ok ? read.value : initialPosition();
  return { start: writeFen(position), chess960: position.chess960 };
}

async function readChess(client: Client, file: Upload): Promise<FiledGame[]> {
  const { games } = await client.replayChess(file, { steps: true });
  return games.map(({ tags, steps = [], refusals: [refusal] }): FiledGame => {
    const { start, chess960 } = startOf(tags);
    const nameOf = (side: string) => shortened(tags[side]?.replace(/^\?$/, '') || side);
    return {
      kind: 'chess',
      names: ['White', 'Black'].map(nameOf),
      entries: steps.map(({ san, fen }, index) => ({ seat: 1 - sideToMove(fen), text: san, after: index + 1 })),
      news: steps.map(({ message }) => message),
      firstMoveNumber: Number(start.split(' ')[5]) || 1,
      fault: refusal && `Line ${refusal.line}: ${refusal.detail}`,
      sceneAt: (count) => chessScene(steps[count - 1]?.fen ?? start, chess960, steps[count - 1]?.uci),
      review: () => client.reviewChess(pgnOf(start, chess960, steps.map(({ san }) => san).join(' '))),
    };
  });
}

const ADJUSTMENTS: Readonly<Record<string, string>> = {
  'challenge-bonus': 'challenge bonus',
  'went-out': 'went out',
  'rack-penalty': 'tiles left',
  'time-penalty': 'overtime',
};

async function readCrossword(client: Client, file: Upload): Promise<FiledGame[]> {
  const { players, events, rules = {} } = await client.replayCrossword(file, { steps: true });
  const turns = events.flatMap((event, index) => {
    if (event.type === 'withdraw' || event.type in ADJUSTMENTS) return [];
    const fate = events.slice(index + 1).find(({ type }) => type === 'withdraw' || type === 'place');
    return { ...event, isWithdrawn: event.type === 'place' && fate?.type === 'withdraw' };
  });
  const entries = turns.map(({ seat, type, move, score, isWithdrawn }, index) => {
    return { seat, text: move ? textOf({ move }) : type, score, isWithdrawn, after: index + 1 };
  });
  const upTo = (count: number, isSettled: boolean) =>
    entries
      .slice(0, count)
      .map((entry) => (entry.after === count && !isSettled ? { ...entry, isWithdrawn: false } : entry));
  return [
    {
      kind: 'crossword',
      names: players.map(({ name }) => shortened(name)),
      entries,
      news: turns.map(({ message = '' }) => message),
      adjustments: events.flatMap(({ seat, type, score }) => {
        const text = ADJUSTMENTS[type];
        return text && score !== 0 ? { seat, text, score } : [];
      }),
      sceneAt: (count, isSettled) => crosswordScene(rules, players.length, upTo(count, isSettled)),
      review: () => client.reviewCrossword(file),
    },
  ];
}

/** The server decodes the file. To tell its kind it is enough to read the ASCII in it, which UTF-16 pads with zeros. */
export function readFile(client: Client, file: Upload): Promise<FiledGame[]> {
  const text =
    typeof file === 'string' ? file : new TextDecoder().decode(file.filter((byte) => byte > 0 && byte < 128));
  return (looksLikeGcg(text.replaceAll('\r', '\n')) ? readCrossword : readChess)(client, file);
}
