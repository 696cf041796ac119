import { excerpt } from '../../../text.ts';
import { accept, type Refusal, refuse, type Verdict } from '../../../verdict.ts';
import type { Lexicon, Lexicons } from '../../../words/lexicon.ts';
import { spell } from '../../../words/spelling.ts';
import { BLANK, type Tile, without } from '../../../words/tiles.ts';
import type { World } from '../../game.ts';
import { COORDINATE, readPlacement } from '../notation/placement.ts';
import type { Placement } from '../rules/board.ts';
import { type Action, asDryRun, type Move, pack } from '../rules/move.ts';
import { badWords, scoreOf, wordsMade } from '../rules/scoring.ts';
import { canExchange, draw, isOutPlayPending, rackToMove, type State } from '../rules/state.ts';
import { misplacement, notInRack, takeFromRack } from './faults.ts';
import { listed } from './wording.ts';

interface Turn {
  readonly state: State;
  readonly lexicons: Lexicons;
  draw(count: number): Tile[];
}

const LONGEST_MOVE = 200;
const PASS = /^(-|pass)$/i;
const CHALLENGE = /^challenge$/i;
const EXCHANGE = /^(?:-|(?:exchange|swap) )\s*([^\d-]+)$/i;
const PLACEMENT = new RegExp(`^(${COORDINATE.source})[\\s,:]+(\\S+)$`);

export const lexiconOf = ({ rules }: State, lexicons: Lexicons): Verdict<Lexicon> =>
  lexicons.open(rules.lexicon, rules.tiles);

/** The bad words of the placement that may be challenged. */
export function phonies(state: State, lexicon: Lexicon): string[] {
  const play = state.challengeable;
  return play ? badWords(wordsMade(play.boardBefore, play.placement, state.variant), lexicon) : [];
}

function challenge({ state, lexicons }: Turn): Verdict<Action> {
  if (state.rules.challenge === 'void') {
    return refuse('nothing-to-challenge', 'This game has no challenges: a bad word is refused when it is played');
  }
  if (!state.challengeable)
    return refuse('nothing-to-challenge', 'Only a word just played can be challenged, and only once');
  const lexicon = lexiconOf(state, lexicons);
  return lexicon.ok ? accept({ type: 'challenge', badWords: phonies(state, lexicon.value) }) : lexicon;
}

function exchange({ state, draw }: Turn, text: string): Verdict<Action> {
  const read = (joined: boolean) =>
    spell(text.replace(/[\s,]/g, ''), state.variant.set, { code: 'unreadable-move', marks: BLANK, joined });
  const lacking = (tiles: readonly Tile[]) => without(tiles, rackToMove(state));
  const apart = read(false);
  if (!apart.ok) return apart;
  if (apart.value.length === 0) return refuse('unreadable-move', 'An exchange names its tiles, as in -ABC');
  if (!canExchange(state)) {
    const { rackSize } = state.variant;
    return refuse('bag-too-small', `An exchange needs ${rackSize} tiles in the bag, and it holds ${state.bag.length}`);
  }
  const held = [apart, read(true)].find((tiles) => tiles.ok && lacking(tiles.value).length === 0);
  if (!held?.ok) return notInRack(lacking(apart.value));
  return accept({ type: 'exchange', tiles: held.value, drawn: draw(held.value.length) });
}

function fromRack(state: State, coordinate: string, word: string, joined: boolean): Verdict<Placement> {
  const written = readPlacement(state.board, coordinate, word, state.variant.set, { joined });
  if (!written.ok) return written;
  const caseCounts = word !== word.toLowerCase() || /^(\[[^\]]+\])+$/.test(word);
  const tiles = takeFromRack(rackToMove(state), written.value.tiles, caseCounts);
  if (!tiles.ok) return tiles;
  const placement = { ...written.value, tiles: tiles.value };
  return misplacement(state.board, placement) ?? accept(placement);
}

function notAWord(state: State, typed: string, words: readonly string[]): Refusal {
  const bare = typed.toUpperCase().replace(/\[.*?\]/g, '.');
  const { set } = state.variant;
  const isSplittable = (letter: Tile) => letter.length > 1 && [...letter].every(set.has);
  const split = set.letters.find((letter) => isSplittable(letter) && bare.includes(letter));
  const advice = split ? `. ${split} must be the one tile, written [${split}]` : '';
  return refuse('not-a-word', `The lexicon ${state.rules.lexicon} does not have ${listed(words, 'or')}${advice}`, {
    words,
  });
}

function place({ state, lexicons, draw }: Turn, coordinate: string, word: string): Verdict<Action> {
  // Without its brackets, CH is the one tile only where it cannot be two.
  const apart = fromRack(state, coordinate, word, false);
  const joined = apart.ok ? apart : fromRack(state, coordinate, word, true);
  const read = joined.ok ? joined : apart;
  if (!read.ok) return read;
  const placement = read.value;
  const made = wordsMade(state.board, placement, state.variant);
  if (state.rules.challenge === 'void') {
    const lexicon = lexiconOf(state, lexicons);
    if (!lexicon.ok) return lexicon;
    const words = badWords(made, lexicon.value);
    if (words.length > 0) return notAWord(state, apart.ok ? word : '', words);
  }
  const score = scoreOf(placement, made, state.variant);
  return accept({ type: 'place', placement, score, drawn: draw(placement.tiles.length) });
}

function read(turn: Turn, text: string): Verdict<Action> {
  if (PASS.test(text)) return accept({ type: 'pass' });
  if (CHALLENGE.test(text)) return challenge(turn);
  const [, tiles] = EXCHANGE.exec(text) ?? [];
  const [, coordinate, word] = PLACEMENT.exec(text) ?? [];
  if ((tiles || word) && isOutPlayPending(turn.state)) {
    return refuse('action-not-allowed', 'The last word went out: challenge it, or pass to accept it and end the game');
  }
  if (tiles) return exchange(turn, tiles);
  return coordinate && word ? place(turn, coordinate, word) : unreadable(text);
}

const unreadable = (text: string) =>
  refuse(
    'unreadable-move',
    `"${excerpt(text)}" is not a move. Try 8D WORD across, D8 WORD down, -ABC to exchange, pass or challenge`,
  );

export function judge(state: State, typed: string, world: World & { readonly dryRun: boolean }): Verdict<Move> {
  const { dryRun, lexicons, random } = world;
  if (typed.length > LONGEST_MOVE) return unreadable(typed);
  const text = typed
    .trim()
    .replace(/^[‐-―−]/, '-')
    .replaceAll('…', '...');
  if (dryRun && CHALLENGE.test(text)) return refuse('action-not-allowed', 'A challenge cannot be tried in a dry run');
  const action = read({ state, lexicons, draw: (count) => (dryRun ? [] : draw(state, count, random)) }, text);
  if (!action.ok) return action;
  return accept(dryRun ? asDryRun(pack(action.value)) : pack(action.value));
}
