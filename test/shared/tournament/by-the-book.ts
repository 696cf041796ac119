// The Dutch system with nothing clever in it: every candidate is tried, in the order that the rules give.
// It shares no code with the pairing that it checks, and is far too slow for more than about twelve players.

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const other = (colour) => (colour === 'white' ? 'black' : 'white');
const without = (players, gone) => players.filter((player) => !gone.includes(player));
const scores = (players) => players.map(({ score }) => score).sort((a, b) => b - a);

/** Numbers, or lists of them item by item. One that ends first is less. */
function compare(a, b) {
  if (!Array.isArray(a)) return a - b;
  for (let i = 0; i < Math.min(a.length, b.length); i++) if (compare(a[i], b[i]) !== 0) return compare(a[i], b[i]);
  return a.length - b.length;
}

/** The first of the least. */
const least = (items, key) =>
  items.map((item) => [key(item), item]).reduce((best, next) => (compare(next[0], best[0]) < 0 ? next : best))[1];

/** In dictionary order, as is the next. */
function subsets(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

function matchUps([first, ...rest], opponents, mayMeet) {
  if (!first) return [[]];
  return opponents
    .filter((opponent) => mayMeet(first, opponent))
    .flatMap((opponent) =>
      matchUps(rest, without(opponents, [opponent]), mayMeet).map((pairs) => [[first, opponent], ...pairs]),
    );
}

function topHalves(residents, size) {
  const numbers = residents.map((_, i) => i + 1);
  const [top, bottom] = [numbers.slice(0, size), numbers.slice(size)];
  const swaps = [0, ...top].flatMap((count) =>
    subsets(top, count).flatMap((down) => subsets(bottom, count).map((up) => ({ down, up }))),
  );
  const key = ({ down, up }) => [down.length, total(up) - total(down), down.map((n) => -n).reverse(), up];
  return swaps
    .sort((a, b) => compare(key(a), key(b)))
    .map(({ down, up }) => [...without(top, down), ...up].map((number) => residents[number - 1]));
}

function playersBefore({ entrants, rounds, firstColour = 'white' }, round) {
  const scoreOf = (number, after) => total(entrants[number - 1].outcomes.slice(0, after).map(({ points }) => points));
  const isPresent = ({ outcomes }) => outcomes.length < round;
  const counted = entrants.filter(
    (entrant) => isPresent(entrant) || entrant.outcomes.some(({ kind }) => kind !== 'absence'),
  );
  return entrants.filter(isPresent).map((entrant) => {
    const { number, outcomes } = entrant;
    const games = outcomes.filter(({ kind }) => kind === 'game');
    const colours = games.map(({ colour }) => colour);
    const balance = total(colours.map((colour) => (colour === 'white' ? 1 : -1)));
    const rarer = balance < 0 ? 'white' : 'black';
    const [wants, firmness] = [
      [games.length === 0, null, 'none'],
      [Math.abs(balance) > 1, rarer, 'absolute'],
      [colours.at(-1) === colours.at(-2), other(colours.at(-1)), 'absolute'],
      [balance !== 0, rarer, 'strong'],
      [true, other(colours.at(-1)), 'mild'],
    ]
      .find(([applies]) => applies)
      .slice(1);
    const marks = outcomes.map(({ kind, points, opponent }, i) =>
      kind === 'game'
        ? ['up', '', 'down'][Math.sign(scoreOf(number, i) - scoreOf(opponent, i)) + 1]
        : points > 0 && 'down',
    );
    const score = scoreOf(number, round);
    const isLeader = round === rounds && score > (round - 1) / 2;
    const initial = counted.indexOf(entrant) % 2 === 0 ? firstColour : other(firstColour);
    return { number, outcomes, games, colours, balance, wants, firmness, marks, score, isLeader, initial };
  });
}

const byOrder = (a, b) => b.score - a.score || a.number - b.number;

function mayMeet(a, b) {
  const clash = a.firmness === 'absolute' && b.firmness === 'absolute' && a.wants === b.wants;
  return a.games.every(({ opponent }) => opponent !== b.number) && (!clash || a.isLeader || b.isLeader);
}

/** White, then Black. */
function seated(pair) {
  const [a, b] = pair.toSorted(byOrder);
  const giving = (player, colour) => ((player === a) === (colour === 'white') ? [a, b] : [b, a]);
  if (a.wants !== b.wants) return a.wants ? giving(a, a.wants) : giving(b, b.wants);
  const firmness = (p) =>
    ['none', 'mild', 'strong', 'absolute'].indexOf(p.firmness) + (p.firmness === 'absolute' ? Math.abs(p.balance) : 0);
  if (firmness(a) !== firmness(b)) return giving(firmness(a) > firmness(b) ? a : b, a.wants);
  for (let back = 1; back <= Math.min(a.games.length, b.games.length); back++) {
    if (a.colours.at(-back) !== b.colours.at(-back)) return giving(a, b.colours.at(-back));
  }
  return giving(a, a.wants ?? a.initial);
}

function canAllPair(players, byeScore) {
  if (players.length % 2 === 1) {
    const mayTakeBye = ({ score, outcomes }) =>
      score === byeScore && !outcomes.some(({ kind, points }) => kind !== 'game' && points === 1);
    return players.some((player) => mayTakeBye(player) && canAllPair(without(players, [player])));
  }
  const [first, ...rest] = players;
  return !first || rest.some((player) => mayMeet(first, player) && canAllPair(without(rest, [player])));
}

/** Those with this many pairs, in the order of trying among candidates that pair as many movers. */
function candidatesOfSize(size, movers, residents) {
  const found = [];
  for (let count = Math.min(size, movers.length); count >= 0 && 2 * size - count <= residents.length; count--) {
    for (const moverPairs of subsets(movers, count).flatMap((paired) => matchUps(paired, residents, mayMeet))) {
      const rest = without(residents, moverPairs.flat());
      for (const residentPairs of topHalves(rest, size - count).flatMap((top) =>
        matchUps(top, without(rest, top), mayMeet),
      )) {
        const pairs = [...moverPairs, ...residentPairs];
        found.push({ pairs, moverPairs, leftovers: without([...movers, ...residents], pairs.flat()) });
      }
    }
  }
  return found;
}

/** The allowed ones that have the fewest leftovers. */
function candidates(movers, [residents = [], ...lower], byeScore) {
  const isAllowed = ({ leftovers }) =>
    (lower.length > 0 || leftovers.length <= 1) && canAllPair([...leftovers, ...lower.flat()], byeScore);
  for (let size = residents.length; size >= 0; size--) {
    const allowed = candidatesOfSize(size, movers, residents).filter(isAllowed);
    if (allowed.length > 0) return allowed;
  }
  return [];
}

function bestCandidate(movers, groups, byeScore) {
  const size = ({ leftovers }) => [leftovers.length, scores(leftovers)];
  const allowed = candidates(movers, groups, byeScore);
  const smallest = size(least(allowed, size));
  const outlook = new Map();
  function nextBracket(leftovers) {
    const key = leftovers.map(({ number }) => number).join();
    if (!outlook.has(key)) outlook.set(key, size(least(candidates(leftovers, groups.slice(1), byeScore), size)));
    return outlook.get(key);
  }
  function criteria({ pairs, moverPairs, leftovers }) {
    const seats = pairs.flatMap((pair) =>
      seated(pair).map((player, seat) => ({
        player,
        colour: ['white', 'black'][seat],
        withLeader: pair.some((p) => p.isLeader),
      })),
    );
    const denied = seats.filter(({ player, colour }) => player.wants === other(colour));
    const wentDown = (players, ago) => players.filter(({ marks }) => marks.at(-ago) === 'down');
    const metWhoWentUp = (ago) => moverPairs.filter(([, { marks }]) => marks.at(-ago) === 'up').map(([mover]) => mover);
    return [
      nextBracket(leftovers),
      leftovers.length === 1 && leftovers[0].score === byeScore
        ? leftovers[0].outcomes.length - leftovers[0].games.length
        : 0,
      denied.filter(
        ({ player, colour, withLeader }) => withLeader && Math.abs(player.balance + (colour === 'white' ? 1 : -1)) > 2,
      ).length,
      seats.filter(
        ({ player: { colours }, colour, withLeader }) =>
          withLeader && colours.at(-1) === colour && colours.at(-2) === colour,
      ).length,
      denied.length,
      denied.filter(({ player }) => player.firmness === 'strong').length,
      [1, 2].map((ago) => [wentDown(without(leftovers, movers), ago).length, metWhoWentUp(ago).length]),
      [1, 2].map((ago) => [scores(wentDown(without(leftovers, groups[0]), ago)), scores(metWhoWentUp(ago))]),
    ];
  }
  return least(
    allowed.filter((candidate) => compare(size(candidate), smallest) === 0),
    criteria,
  );
}

/** The next round of a tournament whose entrants are numbered from 1, or null if none is legal. */
export function pairByTheBook(tournament, round) {
  const players = playersBefore(tournament, round).sort(byOrder);
  const levels = [...new Set(scores(players))];
  const byeScore = levels.findLast((score) => players.length % 2 === 1 && canAllPair(players, score));
  if (!canAllPair(players, byeScore)) return null;
  const groups = levels.map((level) => players.filter(({ score }) => score === level));
  const pairs = [];
  let movers = [];
  for (const i of groups.keys()) {
    const best = bestCandidate(movers, groups.slice(i), byeScore);
    pairs.push(...best.pairs.map((pair) => pair.toSorted(byOrder)));
    movers = best.leftovers;
  }
  const board = ([higher, lower]) => [-higher.score, -lower.score, higher.number];
  return {
    pairs: pairs.sort((a, b) => compare(board(a), board(b))).map((pair) => seated(pair).map(({ number }) => number)),
    bye: movers[0]?.number ?? null,
  };
}
