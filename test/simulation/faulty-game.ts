import fourInARow from '../../examples/four-in-a-row.ts';
import { crash } from '../support/aws-faults.ts';

/** It accepts a disc in the last column, and then cannot show the grid. Were one stored, the audit would fail to read it. */
export const FAULTY_GAME = {
  ...fourInARow,
  kind: 'faulty',
  view(grid, viewer) {
    if (grid[6].length > 0) throw crash();
    return fourInARow.view(grid, viewer);
  },
};
