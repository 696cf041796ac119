// Usage: npx tsx bench/crossword/ladder.ts [games between levels] [games of level 5 against the top score]
import { botAt, playGame, type Strategy, topScore } from './self-play.ts';

/** Far from the seeds that the leave weights are learned on. */
const FIRST_SEED = 1_000_000;

/** Each deal is played twice, with the seats swapped. A draw counts as half. */
function match(title: string, challenger: Strategy, holder: Strategy, games: number): void {
  let wins = 0;
  const totals = { own: 0, other: 0 };
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const end = playGame([holder, holder].with(seat, challenger), FIRST_SEED + (game >> 1)).at(-1);
    const [own = 0, other = 0] = [seat, 1 - seat].map((each) => end?.players[each]?.score);
    wins += (Math.sign(own - other) + 1) / 2;
    totals.own += own;
    totals.other += other;
  }
  const share = wins / games;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
  const means = [totals.own, totals.other].map((total) => Math.round(total / games)).join(' to ');
  console.log(
    `${title}: ${(100 * share).toFixed(1)}% ± ${(100 * margin).toFixed(1)} of ${games} games, mean score ${means}`,
  );
}

const [ladderGames = 400, topScoreGames = 1_000] = process.argv.slice(2).map(Number);

if (ladderGames > 0) {
  for (const level of [2, 3, 4, 5])
    match(`Level ${level} against ${level - 1}`, botAt(level), botAt(level - 1), ladderGames);
}
if (topScoreGames > 0) match('Level 5 against the top score', botAt(5), topScore, topScoreGames);
