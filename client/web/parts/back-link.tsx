import type { JSX } from 'preact';
import { ADDRESSES } from '../address.ts';

export const BackLink = ({
  to = ADDRESSES.home,
  label = 'All games',
}: {
  to?: string;
  label?: string;
}): JSX.Element => (
  <a class="back" href={to} aria-label={label}>
    ← <span>{label}</span>
  </a>
);
