import type { JSX } from 'preact';
import { ADDRESSES } from '../address.ts';

export const BackLink = (): JSX.Element => (
  <a class="back" href={ADDRESSES.home} aria-label="All games">
    ← <span>All games</span>
  </a>
);
