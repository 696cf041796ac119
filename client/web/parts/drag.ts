/** A pointer that moves less than this is tapping. */
const SLACK_PIXELS = 6;
const SAME_GESTURE_MS = 10;

export interface DropTarget {
  readonly grid: string;
  readonly index: number;
}

export interface Drag {
  onLift?(): void;
  /** With no place if it was let go outside every grid. */
  onDrop(target: DropTarget | undefined): void;
}

function targetAt({ clientX, clientY }: PointerEvent): DropTarget | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest('.cell');
  const grid = cell?.parentElement;
  return cell && grid?.dataset.grid ? { grid: grid.dataset.grid, index: [...grid.children].indexOf(cell) } : undefined;
}

function ghostOf(cell: HTMLElement): HTMLElement {
  const ghost = document.createElement('div');
  ghost.className = 'ghost';
  ghost.ariaHidden = 'true';
  ghost.style.width = `${cell.offsetWidth}px`;
  ghost.append(cell.firstElementChild?.cloneNode(true) ?? '');
  return document.body.appendChild(ghost);
}

/** A browser may click where a drag ends, which would count as a tap. */
function swallowClickOf(release: PointerEvent): void {
  const swallow = (click: Event) => click.timeStamp - release.timeStamp < SAME_GESTURE_MS && click.stopPropagation();
  addEventListener('click', swallow, { capture: true, once: true });
}

/** Follows a mouse, finger or pen from its press on a cell. */
export function drag(press: PointerEvent, { onLift, onDrop }: Drag): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const cell = press.currentTarget as HTMLElement;
  const following = new AbortController();
  let ghost: HTMLElement | undefined;

  function move({ clientX, clientY }: PointerEvent): void {
    if (!ghost) {
      if (Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLACK_PIXELS) return;
      ghost = ghostOf(cell);
      cell.dataset.lifted = '';
      onLift?.();
    }
    Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  }

  function end(event: PointerEvent): void {
    following.abort();
    if (!ghost) return;
    ghost.remove();
    delete cell.dataset.lifted;
    swallowClickOf(event);
    if (event.type === 'pointerup') onDrop(targetAt(event));
  }

  for (const [type, listener] of [
    ['pointermove', move],
    ['pointerup', end],
    ['pointercancel', end],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: following.signal,
    });
  }
}
