import { writeTiles, writeWord } from '../../../words/spelling.ts';
import type { Description, Step, Viewer } from '../../game.ts';
import { writeLine, writePlacement } from '../notation/placement.ts';
import { CHALLENGE_BONUS } from '../rules/apply.ts';
import type { Placement } from '../rules/board.ts';
import { result, seatOut } from '../rules/ending.ts';
import { type Move, unpack } from '../rules/move.ts';
import { bingoBonus, type Word, wordsMade } from '../rules/scoring.ts';
import { isOutPlayPending, type State, setOf } from '../rules/state.ts';
import { seesRack } from './view.ts';
import { counted, listed, playerName } from './wording.ts';

/** Such as "plays GALE at 7C for 16 points: GALE 8, AW 5 and LI 3". */
export function describePlacement(placement: Placement, words: readonly Word[], score: number): string {
  const parts = words.map(({ letters, points }) => `${writeWord(letters)} ${points}`);
  if (bingoBonus(placement) > 0) parts.push(`${bingoBonus(placement)} for using seven tiles`);
  const breakdown = parts.length > 1 ? `: ${listed(parts)}` : '';
  return `plays ${writeWord(words[0]?.letters ?? placement.tiles)} at ${writeLine(placement)} for ${counted(score, 'point')}${breakdown}`;
}

function describeChallenge(before: State, badWords: readonly string[]): string {
  if (!before.challengeable) return 'challenges';
  const { seat, score, boardBefore, placement } = before.challengeable;
  if (badWords.length > 0) {
    const verdict = `${listed(badWords)} ${badWords.length > 1 ? 'are not words' : 'is not a word'}`;
    return `challenges: ${verdict}, so ${playerName(seat)} takes the tiles back and loses ${counted(score, 'point')}`;
  }
  const words = wordsMade(boardBefore, placement, setOf(before)).map(({ letters }) => writeWord(letters));
  const verdict = `${listed(words)} ${words.length > 1 ? 'stand' : 'stands'}`;
  const bonus = CHALLENGE_BONUS[before.rules.challenge];
  if (bonus) return `challenges: ${verdict}, so ${playerName(seat)} gains ${counted(bonus, 'point')}`;
  const losesTurn = before.rules.challenge === 'double' && !isOutPlayPending(before);
  return `challenges${losesTurn ? ' and loses the turn' : ''}: ${verdict}`;
}

const withScores = ({ players }: State): string =>
  `with the scores at ${listed(players.map(({ score }) => String(score)))}`;

function describeEnding(after: State): string {
  if (isOutPlayPending(after)) {
    return `. ${playerName(seatOut(after))} is out of tiles, and ${playerName(after.turn)} may challenge or pass`;
  }
  const outcome = result(after);
  if (!outcome) return '';
  const cause =
    outcome.reason === 'went-out' ? `${playerName(seatOut(after))} went out` : 'Nobody has scored for three rounds';
  const { winners } = outcome;
  const verdict =
    winners.length === 0 ? 'It is a draw' : `${listed(winners.map(playerName))} ${winners.length > 1 ? 'win' : 'wins'}`;
  return `. ${cause}. ${verdict}, ${withScores(after)}`;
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
      const words = wordsMade(before.board, placement, setOf(before));
      const spelled = words.map(({ letters }) => writeWord(letters));
      return told(writePlacement(before.board, placement), describePlacement(placement, words, score), score, spelled);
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
  }
}
