import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Drag, drag } from './drag.ts';

export interface Cell {
  readonly label: string;
  readonly content?: ComponentChildren;
  /** The classes that apply. */
  readonly marks?: Readonly<Record<string, unknown>>;
  readonly isPressed?: boolean;
  /** What dragging its content does, if it can be dragged. */
  readonly drag?: Drag;
  onPress?(): void;
}

interface Props {
  /** Its class, and what a drop on it is known by. */
  readonly name: string;
  readonly label: string;
  readonly columns: number;
  readonly cells: readonly Cell[];
  /** The cell that the Tab key first reaches. */
  readonly start?: number;
  /** While the focus is in the grid, it follows this cell. */
  readonly cursor?: number;
  /** What a key does on a cell, if it has a meaning of its own here. */
  keys?(event: KeyboardEvent, index: number): (() => unknown) | undefined;
  /** The arrow keys have taken the focus to another cell. */
  onLeave?(): void;
}

function neighbour(key: string, index: number, columns: number): number | undefined {
  const [first, last] = [index - (index % columns), index - (index % columns) + columns - 1];
  return {
    ArrowLeft: Math.max(first, index - 1),
    ArrowRight: Math.min(last, index + 1),
    ArrowUp: index - columns,
    ArrowDown: index + columns,
    Home: first,
    End: last,
  }[key];
}

const classesOf = (marks: Cell['marks'] = {}): string =>
  ['cell', ...Object.keys(marks).filter((mark) => marks[mark])].join(' ');

/** A board or a rack: one stop for the Tab key, with the arrow keys moving within it. */
export function Grid({ name, label, columns, cells, start = 0, cursor, keys, onLeave }: Props): JSX.Element {
  const grid = useRef<HTMLFieldSetElement>(null);
  const latest = useRef(cells);
  latest.current = cells;
  const [focused, setFocused] = useState(start);
  useLayoutEffect(() => {
    if (cursor !== undefined && grid.current?.contains(document.activeElement)) focusCell(grid.current, cursor);
  }, [cursor]);

  /** The game may move on while a piece is in the air, so what a drop does is looked up when it lands. */
  const dragFrom = (index: number): Drag => ({
    onLift: () => latest.current[index]?.drag?.onLift?.(),
    onDrop: (target) => latest.current[index]?.drag?.onDrop(target),
  });

  function onKeyDown(event: KeyboardEvent, index: number): void {
    // Control and Alt together are AltGr, which types letters such as Ł.
    if (event.metaKey || event.ctrlKey !== event.altKey) return;
    const next = neighbour(event.key, index, columns);
    const effect = next === undefined ? keys?.(event, index) : () => focusCell(grid.current, next);
    if (!effect) return;
    event.preventDefault();
    if (next !== undefined) onLeave?.();
    effect();
  }

  return (
    <fieldset class={`grid ${name}`} aria-label={label} data-grid={name} style={{ '--columns': columns }} ref={grid}>
      {cells.map((cell, index) => (
        <button
          key={index}
          type="button"
          class={classesOf({ ...cell.marks, draggable: cell.drag })}
          aria-label={cell.label}
          aria-pressed={cell.isPressed}
          tabIndex={index === Math.min(focused, cells.length - 1) ? 0 : -1}
          onFocus={() => setFocused(index)}
          onClick={cell.onPress}
          onKeyDown={(event) => onKeyDown(event, index)}
          onPointerDown={(event) => cell.drag && drag(event, dragFrom(index))}
        >
          {cell.content}
        </button>
      ))}
    </fieldset>
  );
}

function focusCell(grid: Element | null, index: number): void {
  grid?.querySelectorAll('button')[index]?.focus();
}
