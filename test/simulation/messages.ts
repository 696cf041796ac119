import { messageFrom } from '../../functions/features/messages/messages.ts';
import { isPresent } from '../../functions/platform/auth/accounts.ts';
import { Ledger } from './ledger.ts';
import { operate, read } from './network.ts';

const chatIn = (world) => (world.chat ??= { ledger: new Ledger(), said: [], lists: [] });
const blocksIn = (world) => (world.blocks ??= []);

/** Whether the one had been told by this time that the other was blocked. Nobody here is unblocked. */
export const wasBlocked = (world, one, other, time) =>
  blocksIn(world).some(({ blocker, pest, since }) => blocker === one && pest === other && since <= time);

/** Whoever is blocked tries to have the last word. */
async function block(world, player, { pest, game }) {
  const made = { blocker: player.id, pest: pest.id };
  blocksIn(world).push(made);
  if (await read(world, player, (client) => client.block(pest.id))) made.since = world.rig.now;
  await chatter(world, pest, game);
}

/** A few lines at once, each with words of its own. */
async function chatter(world, player, game) {
  const { chance, scheduler, rig } = world;
  const { ledger, said } = chatIn(world);
  const others = game.seats.flatMap((seat) => (seat.player && seat.player !== player.id ? [seat.player] : []));
  async function say() {
    const text = `${player.id} says ${said.length}`;
    said.push({ text, blockers: others.filter((other) => wasBlocked(world, other, player.id, rig.now)) });
    const caller = { ...player, isKeyless: chance.percent(30) };
    ledger.enter(text, (await operate(world, caller, (client) => client.sendMessage(game, text))).attempts);
  }
  await scheduler.join(Promise.all(Array.from({ length: 1 + chance.below(3) }, () => scheduler.spawn(say))));
}

async function readChat(world, player, game) {
  const page = await read(world, player, (client) => client.messages(game).page());
  if (page) chatIn(world).lists.push({ game: game.id, messages: page.items });
}

const messagesIn = ({ items }) => items.filter(({ pk }) => pk.startsWith('MS#')).map(messageFrom);

/** Members write to each other, and now and then block someone they are playing. */
export const messaging = {
  habits(world, player) {
    const { chance, sightings } = world;
    const mine = [...sightings.live.values()].filter(({ seats }) => seats.some((seat) => seat.player === player.id));
    const rivals = mine.flatMap((game) =>
      world.members
        .filter((member) => member !== player && game.seats.some((seat) => seat.player === member.id))
        .map((pest) => ({ pest, game })),
    );
    return [
      [mine.length > 0 ? 6 : 0, () => chatter(world, player, chance.among(mine))],
      [mine.length > 0 ? 2 : 0, () => readChat(world, player, chance.among(mine))],
      [rivals.length > 0 ? 2 : 0, () => block(world, player, chance.among(rivals))],
    ];
  },

  *audit(world, contents) {
    const { ledger, said, lists } = chatIn(world);
    const stored = messagesIn(contents);
    const texts = stored.flatMap(({ text }) => text ?? []);
    const departed = contents.players.filter((player) => !isPresent(player));
    const isErased = (text) => departed.some(({ id }) => text.startsWith(id));
    yield* [...ledger.reconcile(texts, () => false)].filter(({ detail }) => !isErased(detail));
    for (const text of texts.filter(isErased)) yield { kind: 'pending', detail: `"${text}" outlived its sender` };
    // A player's blocks go with their account.
    const isUnwelcome = ({ blockers }) => blockers.some((blocker) => !departed.some(({ id }) => id === blocker));
    for (const { text } of said.filter((each) => isUnwelcome(each) && texts.includes(each.text))) {
      yield { kind: 'refused', detail: `"${text}" reached someone who had blocked its sender` };
    }
    for (const { game, messages } of lists) {
      const isInPlace = ({ id, number }) =>
        stored.some((it) => it.game === game && it.id === id && it.number === number);
      if (!messages.every(isInPlace))
        yield { kind: 'forked', detail: `The messages of ${game} were seen in two orders` };
    }
  },

  figures: (world, contents) => ({
    messages: messagesIn(contents).length,
    blocks: blocksIn(world).filter(({ since }) => since).length,
  }),
};
