import { type Action, ApiError, type Client, type Game } from '../sdk/index.ts';
import { type ReadLine, say } from './terminal.ts';

const HINTS = 10;

const COMMANDS: Readonly<Record<string, Action>> = {
  resign: 'resign',
  draw: 'offer-draw',
  claim: 'claim-draw',
  undo: 'offer-takeback',
};

const helpFor = (commands: readonly string[]): string =>
  `Type a move, or one of: ${['hint', ...commands, 'help', 'quit'].join(', ')}`;

const offerToAnswer = ({ offers, allowedActions }: Game) =>
  offers.find(({ type }) => allowedActions.includes(`accept-${type}`));

const myOffer = ({ offers, mySeats }: Game) => offers.find(({ seat }) => mySeats.includes(seat));

const commandsAllowed = (game: Game): string[] => [
  ...Object.entries(COMMANDS).flatMap(([command, action]) => (game.allowedActions.includes(action) ? [command] : [])),
  ...(offerToAnswer(game) ? ['accept', 'decline'] : []),
];

const nameOf = ({ seats }: Game, seat: number): string => seats[seat]?.name ?? `Seat ${seat}`;

/** An offer that has gone with no move played or taken back. */
const declinedOffer = (before: Game, now: Game) =>
  now.status === 'active' && now.version > before.version && now.moveCount === before.moveCount && !myOffer(now)
    ? myOffer(before)
    : undefined;

/** A bot answers an offer at once, so there is no use in asking for a move before it has. */
const awaitsBot = ({ offers, seats }: Game): boolean =>
  offers.length > 0 && seats.some(({ bot }, index) => bot !== null && !offers.some(({ seat }) => seat === index));

const needsInput = (game: Game): boolean =>
  !awaitsBot(game) && (game.toMove.some((seat) => game.mySeats.includes(seat)) || Boolean(offerToAnswer(game)));

function resultLine(game: Game): string {
  const { result, abortReason } = game;
  if (!result) return `The game was aborted (${abortReason}).`;
  const winners = result.winners.map((seat) => nameOf(game, seat)).join(' and ');
  return `The game is over (${result.reason}).${winners && ` Winner: ${winners}.`}`;
}

/** Does what was typed, and gives the game if that changed it. */
async function runCommand(api: Client, game: Game, typed: string): Promise<Game | undefined> {
  const word = typed.toLowerCase();
  if (word === '' || word === 'help') {
    say(helpFor(commandsAllowed(game)));
    return undefined;
  }
  if (word === 'hint') {
    const { items } = await api.legalMoves(game).page();
    const shown = items.some(({ san }) => san) ? items : items.slice(0, HINTS);
    say(shown.map(({ move, san, score }) => san ?? (score === undefined ? move : `${move} (${score})`)).join(', '));
    return undefined;
  }
  const answer: Action | undefined =
    word === 'accept' || word === 'decline' ? `${word}-${offerToAnswer(game)?.type ?? 'draw'}` : undefined;
  const action = answer ?? (Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined);
  if (!action) return (await api.move(game, typed, { version: game.version })).game;
  const outcome = await api.act(game, action);
  say(outcome.message);
  return outcome.game;
}

/** Asks until the game has changed, and gives it. Undefined if the player leaves. */
async function takeTurn(api: Client, game: Game, readLine: ReadLine): Promise<Game | undefined> {
  const offer = offerToAnswer(game);
  if (offer) say(`${nameOf(game, offer.seat)} offers a ${offer.type}: accept or decline?`);
  for (;;) {
    say('Your move:');
    const typed = await readLine();
    if (typed === undefined || typed.toLowerCase() === 'quit') return undefined;
    try {
      const changed = await runCommand(api, game, typed);
      if (changed) return changed;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 401) throw error;
      say(error.message);
      const latest = error.status === 409 ? await api.getGame(game) : game;
      if (latest.version !== game.version) return latest;
    }
  }
}

/** Plays any kind of game at the terminal until it ends or the player leaves. Gives whether it ended. */
export async function playGame(api: Client, start: Game, readLine: ReadLine): Promise<boolean> {
  let movesShown = start.moveCount;
  let before: Game | undefined = start;
  say(helpFor([...Object.keys(COMMANDS), 'accept', 'decline']));
  for await (const game of api.watch(start)) {
    const moves = game.moveCount > movesShown ? await api.moves(game).all() : [];
    for (const { message } of moves.slice(movesShown, game.moveCount)) say(message);
    movesShown = game.moveCount;
    const declined = declinedOffer(before, game);
    if (declined) say(`Your offer of a ${declined.type} was declined`);
    const isOver = game.status === 'finished' || game.status === 'aborted';
    if (isOver || needsInput(game)) say('', await api.boardText(game));
    if (isOver) {
      say(resultLine(game));
      break;
    }
    before = needsInput(game) ? await takeTurn(api, game, readLine) : game;
    if (!before) return false;
  }
  return true;
}
