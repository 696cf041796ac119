import { logLengthsAtEndings } from '../../shared/match/match.ts';
import { change, DIRECTOR } from './changes.ts';
import { APPLICATION, request } from './network.ts';

const RULINGS = [
  [3, 'adjudicate', { winners: [0] }],
  [3, 'adjudicate', { winners: [] }],
  [2, 'annul'],
  [2, 'add-time', { seat: 0, seconds: 5 }],
  [1, 'pause', { seconds: 10 }],
];

function rule(world, game, [action, details]) {
  const what = change(game.id, DIRECTOR, action);
  return request(world, APPLICATION, what, (client, key) => client.act(game, action, { ...details, ...key }));
}

/** The application rules on running games, and corrects rated ones while they may still be being rated. */
export const directing = {
  habits(world) {
    const { chance, sightings } = world;
    const rulings = RULINGS.map(([weight, ...ruling]) => [weight, ruling]);
    const running = [...sightings.live.values()].filter(({ status }) => status === 'active');
    const ended = [...sightings.lastEnded.values()].filter(({ rated, status }) => rated && status === 'finished');
    return [
      [running.length > 0 ? 2 : 0, () => rule(world, chance.among(running), chance.weighted(rulings))],
      [ended.length > 0 ? 3 : 0, () => rule(world, chance.among(ended), chance.weighted(rulings.slice(0, 3)))],
    ];
  },
  figures: (_, { matches }) => ({
    'results corrected': matches.filter(({ match }) => logLengthsAtEndings(match).length > 1).length,
  }),
};
