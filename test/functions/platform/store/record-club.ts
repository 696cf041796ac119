import { alternate, ME } from '../../../support/rig.ts';

/** Stores one of each thing that a club has. Gives a further session's token, and the paths at which it reads them. */
export async function recordClub(rig) {
  const [host, guest, pest] = [await rig.signUp('host'), await rig.signUp('guest'), await rig.signUp('pest')];
  const { token } = await host.createSession({ label: 'phone' });
  await host.block(pest.id);
  await rig.admin.updatePlayer(pest.id, { suspended: true, ratings: { chess: { rating: 1800 } } });
  const duel = async (terms) =>
    guest.join(await host.createGame({ kind: 'chess', seats: [ME, { player: guest.id }], ...terms }));

  const corrected = await alternate(await duel({ rated: true }), [host, guest], 'f3 e5 g4 Qh4');
  await guest.sendMessage(corrected, 'Well plåyed');
  await rig.settle();
  await rig.admin.act(corrected, 'adjudicate', { winners: [0] });
  await host.requestReview(corrected);

  const paused = await duel({ clock: { initialSeconds: 300, incrementSeconds: 0 }, remindBeforeSeconds: 60 });
  await alternate(paused, [host, guest], 'e4 e5');
  await guest.act(paused, 'add-time', { seat: 0, seconds: 15 });
  await rig.admin.act(paused, 'pause', { seconds: 3600 });

  const seek = await host.seek({ kind: 'crossword', ratingRange: [1000, 2000] });

  const event = await host.createTournament({ name: 'Open', kind: 'chess', system: 'swiss', rounds: 2 });
  for (const entrant of [host, guest, await rig.signUp('third')]) await entrant.enterTournament(event);
  const { games } = await host.pairRound(event, 1);
  await rig.settle();
  await rig.admin.act(games[0].game, 'adjudicate', { winners: [1] });
  await rig.pass(0);

  const paths = [
    ...[corrected.id, paused.id, seek.id, games[0].game].map((id) => `/v1/games/${id}`),
    ...['messages', 'review'].map((part) => `/v1/games/${corrected.id}/${part}`),
    ...['', '/rounds/1', '/standings'].map((part) => `/v1/tournaments/${event.id}${part}`),
    ...['/v1/tournaments', '/v1/sessions', '/v1/blocks', '/v1/players/me/ratings/chess'],
  ];
  return { token, paths, seek: seek.id, tournament: event.id };
}
