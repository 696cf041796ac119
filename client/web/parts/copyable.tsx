import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './form.tsx';

export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // Where the clipboard is refused, the text is at least left selected.
  function copy(): void {
    field.current?.select();
    navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }
  return (
    <div class="inline">
      <label>
        {label}
        <input type="text" readOnly value={text} ref={field} />
      </label>
      <Button onClick={copy}>{isCopied ? 'Copied' : 'Copy'}</Button>
    </div>
  );
}
