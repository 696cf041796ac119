import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { type Answers, Button, Submit, submitting } from './form.tsx';

interface Props {
  readonly label: string;
  /** What the button that sends the answers says, if not the same. */
  readonly submit?: string;
  readonly disabled?: boolean;
  /** The fields. */
  readonly children: ComponentChildren;
  onAnswers(answers: Answers): unknown;
}

/** A button for what needs a few details, which it asks for in a dialog. */
export function Asking({ label, submit = label, disabled, children, onAnswers }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const send = submitting((answers) => {
    setAsking(false);
    onAnswers(answers);
  });
  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={label} onCancel={() => setAsking(false)}>
          <form class="stack" onSubmit={send}>
            {children}
            <Submit disabled={disabled}>{submit}</Submit>
          </form>
        </Dialog>
      )}
    </>
  );
}
