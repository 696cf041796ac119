import { counted } from '../../../text.ts';
import { writeTiles, writeWord } from '../../../words/spelling.ts';
import type { Description, Result, Step, Viewer } from '../../game.ts';
import { writeLine, writePlacement } from '../notation/placement.ts';
import { CHALLENGE_BONUS } from '../rules/apply.ts';
import type { Placement } from '../rules/board.ts';
import { result, seatOut } from '../rules/ending.ts';
import { type Move, unpack } from '../rules/move.ts';
import { bonusOf, type Word, wordsMade } from '../rules/scoring.ts';
import { isOutPlayPending, type State, scoresOf } from '../rules/state.ts';
import type { Variant } from '../rules/variant.ts';
import { seesRack } from './view.ts';
import { listed, playerName } from './wording.ts';

const RACK_SIZES: Readonly<Record<number, string>> = { 5: 'five', 6: 'six', 7: 'seven', 8: 'eight', 9: 'nine' };

/** Such as "plays GALE at 7C for 16 points: GALE 8, AW 5 and LI 3". */
export function describePlacement(
  placement: Placement,
  words: readonly Word[],
  score: number,
  variant: Variant,
): string {
  const parts = words.map(({ letters, points }) => `${writeWord(letters)} ${points}`);
  const bonus = bonusOf(placement, variant);
  if (bonus > 0) parts.push(`${bonus} for using ${RACK_SIZES[variant.rackSize]} tiles`);
  const breakdown = parts.length > 1 ? `: ${listed(parts)}` : '';
  const word = writeWord(words[0]?.letters ?? placement.tiles);
  return `plays ${word} at ${writeLine(placement, variant.layout.length)} for ${counted(score, 'point')}${breakdown}`;
}

function describeChallenge(before: State, badWords: readonly string[]): string {
  if (!before.challengeable) return 'challenges';
  const { seat, score, boardBefore, placement } = before.challengeable;
  if (badWords.length > 0) {
    const verdict = `${listed(badWords)} ${badWords.length > 1 ? 'are not words' : 'is not a word'}`;
    return `challenges: ${verdict}, so ${playerName(seat)} takes the tiles back and loses ${counted(score, 'point')}`;
  }
  const words = wordsMade(boardBefore, placement, before.variant).map(({ letters }) => writeWord(letters));
  const verdict = `${listed(words)} ${words.length > 1 ? 'stand' : 'stands'}`;
  const bonus = CHALLENGE_BONUS[before.rules.challenge];
  if (bonus) return `challenges: ${verdict}, so ${playerName(seat)} gains ${counted(bonus, 'point')}`;
  const losesTurn = before.rules.challenge === 'double' && !isOutPlayPending(before);
  return `challenges${losesTurn ? ' and loses the turn' : ''}: ${verdict}`;
}

const withScores = (state: State): string =>
  `with the ${state.players.length > 1 ? 'scores' : 'score'} at ${listed(scoresOf(state).map(String))}`;

function describeResult(after: State, { winners }: Result): string {
  if (winners.length === 0) return after.players.length > 1 ? 'It is a draw' : 'The game is over';
  return `${listed(winners.map(playerName))} ${winners.length > 1 ? 'win' : 'wins'}`;
}

function describeOvertime(after: State, penalties: readonly number[]): string {
  const losses = penalties.flatMap((points, seat) => (points > 0 ? `${playerName(seat)} loses ${points} points` : []));
  const outcome = result(after);
  return `${listed(losses)} for overtime${outcome ? `. ${describeResult(after, outcome)}` : ''}, ${withScores(after)}`;
}

function describeEnding(after: State): string {
  if (isOutPlayPending(after)) {
    return `. ${playerName(seatOut(after))} is out of tiles, and ${playerName(after.turn)} may challenge or pass`;
  }
  const outcome = result(after);
  if (!outcome) return '';
  const cause =
    outcome.reason === 'went-out' ? `${playerName(seatOut(after))} went out` : 'Nobody has scored for three rounds';
  return `. ${cause}. ${describeResult(after, outcome)}, ${withScores(after)}`;
}

/** The tiles drawn are never told, and those exchanged only to whoever may see that rack. */
export function describe({ seat, move, before, after }: Step<State, Move>, viewer: Viewer): Description {
  const action = unpack(move);
  const told = (text: string, summary: string, score = 0, words: readonly string[] = []): Description => ({
    move: text,
    message: `${playerName(action.type === 'drop-out' ? action.seat : seat)} ${summary}${describeEnding(after)}`,
    score,
    words,
  });
  switch (action.type) {
    case 'place': {
      const { placement, score } = action;
      const words = wordsMade(before.board, placement, before.variant);
      const spelled = words.map(({ letters }) => writeWord(letters));
      const summary = describePlacement(placement, words, score, before.variant);
      return told(writePlacement(before.board, placement), summary, score, spelled);
    }
    case 'exchange': {
      const { tiles } = action;
      return told(
        `-${seesRack(viewer, seat) ? writeTiles(tiles) : tiles.length}`,
        `exchanges ${counted(tiles.length, 'tile')}`,
      );
    }
    case 'pass':
      return told('-', isOutPlayPending(before) ? 'accepts the last word' : 'passes');
    case 'challenge':
      return told('challenge', describeChallenge(before, action.badWords));
    case 'drop-out':
      return told('drop out', 'drops out');
    case 'conclude': {
      const message = `${playerName(seatOut(after))} went out, so the racks are counted, ${withScores(after)}`;
      return { move: 'count racks', message, score: 0, words: [] };
    }
    case 'overtime':
      return { move: 'charge overtime', message: describeOvertime(after, action.penalties), score: 0, words: [] };
  }
}
