// What is asked both of a new tournament and in its settings.
import type { JSX } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import type { Tournament } from '../../sdk/types.ts';
import type { Answers } from '../parts/form.tsx';

const LONGEST_NAME = 100;

export const NameField = ({ name }: { name?: string }): JSX.Element => (
  <label>
    Name
    <input type="text" name="name" required maxLength={LONGEST_NAME} pattern=".*\S.*" defaultValue={name} />
  </label>
);

export const RoundsField = ({ rounds, fewest = 1 }: { rounds: number; fewest?: number }): JSX.Element => (
  <label>
    Rounds
    <input type="number" name="rounds" required min={fewest} max={LIMITS.roundsPerSwiss} defaultValue={`${rounds}`} />
  </label>
);

export const AdvanceField = ({ isAutomatic }: { isAutomatic?: boolean }): JSX.Element => (
  <label class="choice">
    <input type="checkbox" name="automatic" defaultChecked={isAutomatic} />
    <span>
      Advance automatically <small>After the first, each round starts when the last is over</small>
    </span>
  </label>
);

type Settings = Pick<Tournament, 'name' | 'advance'> & { rounds?: number };

export const settingsFrom = ({ name = '', rounds, automatic }: Answers): Settings => ({
  name: name.trim(),
  rounds: rounds === undefined ? undefined : Number(rounds),
  advance: automatic ? 'auto' : 'manual',
});
