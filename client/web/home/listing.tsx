import type { ComponentChildren, JSX } from 'preact';
import { Button, ErrorText } from '../parts/form.tsx';
import type { Listed } from './use-list.ts';

interface Props<Item> extends Listed<Item> {
  readonly title: string;
  /** Without it, an empty list is not shown at all. */
  readonly ifNone?: string;
  /** Goes beside the title. */
  readonly children?: ComponentChildren;
  row(item: Item, index: number): JSX.Element;
}

export function Listing<Item>({
  title,
  ifNone,
  children,
  items,
  error,
  showMore,
  row,
}: Props<Item>): JSX.Element | null {
  if (!items?.length && !ifNone && !error) return null;
  return (
    <section class="card listing" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {children}
      </header>
      <ErrorText text={error?.message} />
      {items?.length ? <ol>{items.map(row)}</ol> : !error && <p>{items ? ifNone : 'Loading…'}</p>}
      {showMore && <Button onClick={showMore}>Show more</Button>}
    </section>
  );
}
