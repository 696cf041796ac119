export const SWISS = { name: 'Club night', kind: 'chess', system: 'swiss', rounds: 3 };

/** A Swiss in its first round, between its director and a rival. */
export async function swissUnderWay(director, rival) {
  const tournament = await director.createTournament(SWISS);
  for (const player of [director, rival]) await player.enterTournament(tournament);
  await director.pairRound(tournament, 1);
  return tournament;
}
