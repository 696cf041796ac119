import type { ComponentChildren, JSX } from 'preact';
import { columnsOf } from '../../../../shared/games/crossword/rules/board.ts';
import { Button } from '../../parts/form.tsx';
import type { Zoom } from './use-zoom.ts';

interface Props {
  readonly size: number;
  readonly zoom: Zoom;
  readonly children: ComponentChildren;
}

const Ruler = ({ along, names }: { along: string; names: readonly string[] }): JSX.Element => (
  <div class={`ruler ${along}`}>
    {names.map((name) => (
      <i key={name} data-name={name} />
    ))}
  </div>
);

/** The squares with their rulers, in a pane that scrolls while they are magnified. */
export function Frame({ size, zoom, children }: Props): JSX.Element {
  const columns = [...columnsOf(size)];
  return (
    <div class="board framed" data-zoomed={zoom.isZoomed || undefined} style={{ '--size': size }}>
      <div class="pane" ref={zoom.pane}>
        <div class="ruled">
          <Ruler along="columns" names={columns} />
          <Ruler along="rows" names={columns.map((_, row) => String(row + 1))} />
          {children}
        </div>
      </div>
      {zoom.isZoomed && (
        <Button label="Show the whole board" onClick={zoom.backOut}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M7 10h6M15 15l6 6" />
          </svg>
        </Button>
      )}
    </div>
  );
}
