import { type CrosswordOptions, crossword } from '../../../../shared/games/crossword/game.ts';
import type { Move } from '../../../../shared/games/crossword/rules/move.ts';
import type { State } from '../../../../shared/games/crossword/rules/state.ts';
import { variantOf } from '../../../../shared/games/crossword/rules/variant.ts';
import type { Step, Viewer, World } from '../../../../shared/games/game.ts';
import { pick, seededRandom } from '../../../../shared/random.ts';
import type { Verdict } from '../../../../shared/verdict.ts';
import type { Lexicons } from '../../../../shared/words/lexicon.ts';
import { splitTiles, writeTiles } from '../../../../shared/words/spelling.ts';
import { tileSet, without } from '../../../../shared/words/tiles.ts';
import { accepted, bundled } from '../../words/fixtures.ts';

export const SPECTATOR: Viewer = { seats: [], over: false };
export const AFTERWARDS: Viewer = { seats: [], over: true };
export const seatedAt = (seat: number): Viewer => ({ seats: [seat], over: false });

/** A distribution from text such as `E9=1 Z1=30`. */
export { readDistribution as tilesOf } from '../../../../shared/games/crossword/rules/distribution.ts';

export const plain = (size: number): string[] => Array(size).fill('.'.repeat(size));

interface Seating extends CrosswordOptions {
  /** The first tiles of the bag. Spaces, as between racks, mean nothing. */
  readonly first?: string;
  readonly seats?: number;
  readonly seed?: number;
  readonly lexicons?: Lexicons;
}

/** A game in progress, played through the contract as a match would play it. */
export class Table {
  readonly world: World;
  readonly steps: Step<State, Move>[] = [];
  start: State;
  state: State;

  constructor({ first, seats = 2, seed = 1, lexicons = bundled, ...options }: Seating = {}) {
    this.world = { lexicons, random: seededRandom(seed) };
    const front = splitTiles(first?.replaceAll(' ', '') ?? '');
    const bag =
      first && writeTiles([...front, ...without(variantOf(tileSet(options.tiles ?? 'en'), options).set.bag, front)]);
    this.start = crossword.start(accepted(crossword.setUp({ ...options, bag }, { ...this.world, seats })), seats);
    this.state = this.start;
  }

  /** Skips to the endgame: each seat holds its rack, and the bag is empty. */
  withRacks(...racks: string[]): this {
    const players = this.state.players.map((player, seat) => ({ ...player, rack: splitTiles(racks[seat]!) }));
    this.state = { ...this.state, players, bag: [] };
    return this;
  }

  judge(text: string, dryRun = false): Verdict<Move> {
    return crossword.judge(this.state, text, { ...this.world, dryRun });
  }

  apply(move: Move, seat = this.state.turn): this {
    const before = this.state;
    this.state = crossword.apply(before, JSON.parse(JSON.stringify(move)));
    this.steps.push({ seat, move, before, after: this.state });
    return this;
  }

  play(...moves: string[]): this {
    for (const text of moves) this.apply(accepted(this.judge(text)));
    return this;
  }

  dropOut(seat: number): this {
    return this.apply(crossword.dropOut(this.state, seat, this.world), seat);
  }

  /** Ends the match from outside, as a resignation does. */
  conclude(): this {
    const move = crossword.conclude(this.state, this.world);
    return move ? this.apply(move) : this;
  }

  chargeOvertime(...overtimeMs: number[]): this {
    const move = crossword.chargeOvertime(this.state, overtimeMs);
    return move ? this.apply(move) : this;
  }

  /** Plays to the end at random, with every kind of move, bad words included where they may stand. */
  playOut(): this {
    const { random } = this.world;
    while (!this.result) {
      const { players, turn } = this.state;
      const playing = [...players.keys()].filter((seat) => players[seat]!.playing);
      if (playing.length > 2 && random(30) === 0) this.dropOut(pick(playing, random));
      else {
        const hint = () => pick(crossword.legalMoves(this.state, this.world).slice(0, 30), random).move;
        const rack = players[turn]!.rack;
        const phony = `${random(15) + 1}${pick([...'CDEFGH'], random)} ${writeTiles(rack.slice(0, 4))}`;
        const other = ['challenge', 'challenge', 'pass', `-${writeTiles(rack.slice(random(7)))}`, phony, phony][
          random(12)
        ];
        this.play(other && this.judge(other).ok ? other : hint());
      }
    }
    return this;
  }

  get scores(): readonly number[] {
    return crossword.view(this.state, SPECTATOR).scores;
  }

  get result() {
    return crossword.result(this.state);
  }

  rack(seat: number): string {
    return writeTiles(this.state.players[seat]!.rack.toSorted());
  }

  last(viewer = SPECTATOR) {
    return crossword.describe(this.steps.at(-1)!, viewer);
  }

  record(viewer = AFTERWARDS, names: (string | null)[] = ['ann', 'bob', 'cy', 'di'], result = this.result): string {
    const { start, steps } = this;
    return crossword.record.write({ start, steps, names, result, createdAt: new Date(0) }, viewer);
  }
}
