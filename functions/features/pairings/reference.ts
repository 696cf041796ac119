import { LIMITS } from '../../../shared/limits.ts';
import type { Reference } from '../../platform/http/reference.ts';
import { pairedRound } from './schemas.ts';

export const reference = (): Reference => ({
  tag: 'Pairings',
  description:
    'For an event played over the board. This stores nothing and needs no token, unless the operator keeps the heavy tools for the admin key.',
  operations: {
    pairFile: {
      summary: 'Pair a round from a TRF file, with the standings',
      description: `By FIDE's Dutch system or the Berger tables, for up to ${LIMITS.playersPerPairing} players. A file that contradicts itself is 422 \`unreadable-file\`, with the line. If no pairing is legal, it is 422 \`no-pairing\`.`,
      example: { file: '142 3\n001    1      Ann\n001    2      Bob\n001    3      Cat\n' },
      reply: pairedRound,
    },
  },
});
