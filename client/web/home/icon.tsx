import type { JSX } from 'preact';
import { uiOf } from '../games/catalog.ts';

export function Icon({ kind }: { kind: string }): JSX.Element {
  const ui = uiOf(kind);
  return (
    <span class="icon" aria-hidden="true">
      <ui.Icon />
    </span>
  );
}
