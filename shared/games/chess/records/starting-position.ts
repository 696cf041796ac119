import { excerpt } from '../../../text.ts';
import { accept, refuse, type Verdict } from '../../../verdict.ts';
import { INITIAL_FEN, initialPosition, readFen } from '../notation/fen.ts';
import type { Position } from '../rules/position.ts';
import type { Entry, GameRecord } from './record.ts';

const CHESS960 = /960|fisc?her|frc|\bfr\b|freestyle|9lx/i;
/** Variants whose moves look like chess but would be misread as it. */
const OTHER_RULES = /crazy|bughouse|atomic|anti|giveaway|suicide|losers|horde|racing|duck|shatranj|capablanca/i;
/** Shuffled and mirrored back ranks with all four rights are Chess960, whether or not a tag says so. */
const SHUFFLED_START = /^(?!r...k..r)([a-z]{8})\/p{8}\/8\/8\/8\/8\/p{8}\/\1 w kqkq /i;

function tagOf({ tags }: GameRecord, wanted: string): Entry | undefined {
  for (const [name, tag] of tags) {
    if (name.length === wanted.length && name.toLowerCase() === wanted && tag.text.trim()) return tag;
  }
  return undefined;
}

const NO_TAG: Entry = { text: '', line: 1 };

/** Where a recorded game starts, and the tag to blame if it cannot. */
export function startingPosition(record: GameRecord): { position: Verdict<Position>; tag: Entry } {
  const variant = tagOf(record, 'variant');
  const fen = tagOf(record, 'fen');
  if (variant && OTHER_RULES.test(variant.text)) {
    const detail = `The variant "${excerpt(variant.text)}" is neither chess nor Chess960`;
    return { position: refuse('invalid-position', detail), tag: variant };
  }
  const chess960 = CHESS960.test(variant?.text ?? '') || SHUFFLED_START.test(fen?.text ?? '');
  if (!fen && !chess960) return { position: accept(initialPosition()), tag: NO_TAG };
  return { position: readFen(fen?.text ?? INITIAL_FEN, { chess960, dropStaleRights: true }), tag: fen ?? NO_TAG };
}
