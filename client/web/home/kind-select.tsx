import type { JSX } from 'preact';
import { uiOf } from '../games/catalog.ts';

interface Props {
  readonly kinds: readonly string[];
  readonly kind: string;
  readonly label?: string;
  onChoice(kind: string): void;
}

/** The choice of a game in a card's header. */
export const KindSelect = ({ kinds, kind, label = 'Game', onChoice }: Props): JSX.Element => (
  <select aria-label={label} value={kind} onChange={({ currentTarget }) => onChoice(currentTarget.value)}>
    {kinds.map((each) => (
      <option key={each} value={each}>
        {uiOf(each).title}
      </option>
    ))}
  </select>
);
