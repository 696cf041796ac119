import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './form.tsx';

interface DialogProps {
  readonly title: string;
  /** What the button that leaves it says. */
  readonly leave?: string;
  readonly children: ComponentChildren;
  onCancel(): void;
}

export function Dialog({ title, leave = 'Cancel', children, onCancel }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog class="card" ref={dialog} aria-label={title} onCancel={onCancel}>
      <div class="stack">
        <h2>{title}</h2>
        {children}
        <Button onClick={onCancel}>{leave}</Button>
      </div>
    </dialog>
  );
}

interface ConfirmedProps {
  readonly label: string;
  readonly question: string;
  readonly disabled?: boolean;
  onConfirm(): unknown;
}

/** A button for what cannot be undone. */
export function Confirmed({ label, question, disabled, onConfirm }: ConfirmedProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => setAsking(false), [disabled]);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && !disabled && (
        <Dialog title={question} onCancel={() => setAsking(false)}>
          <Button primary onClick={confirm}>
            {label}
          </Button>
        </Dialog>
      )}
    </>
  );
}
