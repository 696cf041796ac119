import { readFileSync } from 'node:fs';
import { chess } from '../../shared/games/chess/game.ts';
import { INITIAL_FEN, initialPosition, positionFrom } from '../../shared/games/chess/notation/fen.ts';
import { writePgn } from '../../shared/games/chess/records/pgn-writer.ts';
import { replayChess } from '../../shared/games/chess/replay.ts';
import { legalMoves } from '../../shared/games/chess/rules/legal-moves.ts';
import { perft } from '../../shared/games/chess/rules/perft.ts';
import { advance, startFrom } from '../../shared/games/chess/rules/state.ts';
import { pick, type Random, seededRandom } from '../../shared/random.ts';
import { readText } from '../../shared/read-text.ts';
import { PERFT_PEERS, PGN_PEERS, placementOf } from './peers.ts';
import { type Measure, race } from './race.ts';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const OWN_GAMES = 1_000;
const PLIES_PER_GAME = 80;

function forEachPeer<Job>(peers: Record<string, Job>, work: (job: Job) => unknown): Record<string, () => unknown> {
  return Object.fromEntries(Object.entries(peers).map(([name, job]) => [name, () => work(job)]));
}

/** Leaves counted a second, from the start to depth 5 and Kiwipete to depth 4. */
export function perftVsFastestNpm(): Promise<Measure> {
  const work = (count: (fen: string, depth: number) => number) => count(INITIAL_FEN, 5) + count(KIWIPETE, 4);
  const ours = () => work((fen, depth) => perft(positionFrom(fen), depth));
  return race({ unit: 'leaves', count: ours(), rounds: 3, ours, peers: forEachPeer(PERFT_PEERS, work) });
}

function randomGame(random: Random): string {
  const start = startFrom(initialPosition());
  const steps = [];
  let before = start;
  while (steps.length < PLIES_PER_GAME && !chess.result(before)) {
    const move = pick(legalMoves(before.position), random);
    const after = advance(before, move);
    steps.push({ seat: before.position.turn, move, before, after });
    before = after;
  }
  return writePgn({ start, steps, names: ['White', 'Black'], result: chess.result(before), createdAt: new Date(0) });
}

function finalPlacements(pgn: string): string[] {
  const replay = replayChess(pgn, { unlimited: true });
  if (!replay.ok) throw new Error(replay.detail);
  return replay.value.games.map(({ fen }) => placementOf(fen));
}

/** Games parsed and replayed a second: those of the files, or else seeded random ones. */
export function pgnVsFastestNpm(files: readonly string[] = []): Promise<Measure> {
  const random = seededRandom(1);
  const texts =
    files.length > 0
      ? files.map((file) => readText(readFileSync(file)))
      : [Array.from({ length: OWN_GAMES }, () => randomGame(random)).join('\n')];
  const work = (replay: (pgn: string) => string[]) => texts.flatMap((text) => replay(text));
  const ours = () => work(finalPlacements);
  return race({ unit: 'games', count: ours().length, rounds: 7, ours, peers: forEachPeer(PGN_PEERS, work) });
}
