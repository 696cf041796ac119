import type { ComponentChildren, JSX } from 'preact';

export type Answers = Readonly<Record<string, string | undefined>>;
export type Choices = readonly (readonly [value: string, label: string])[];

/** A submit handler that is given the form's answers by name. */
export const submitting =
  (handle: (answers: Answers) => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Answers);
  };

interface SelectProps {
  readonly label: string;
  readonly name: string;
  readonly choices: Choices;
  /** Without it, it starts on its first choice. */
  readonly value?: string;
  onChoice?(value: string): void;
}

export const Select = ({ label, name, choices, value, onChoice }: SelectProps): JSX.Element => (
  <label>
    {label}
    <select name={name} value={value} onChange={(event) => onChoice?.(event.currentTarget.value)}>
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

interface ButtonProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** For a button whose face is a sign. */
  readonly label?: string;
  readonly children: ComponentChildren;
  onClick?(): unknown;
}

/** It only says that it is disabled, since a button that really is loses the focus. */
export const Button = ({ primary, disabled, pressed, label, children, onClick }: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={primary ? 'primary' : undefined}
    aria-label={label}
    aria-disabled={disabled || undefined}
    aria-pressed={pressed}
    onClick={disabled ? undefined : onClick}
  >
    {children}
  </button>
);

export const Submit = ({ disabled, children }: Pick<ButtonProps, 'disabled' | 'children'>): JSX.Element => (
  <button
    type="submit"
    class="primary"
    aria-disabled={disabled || undefined}
    onClick={(event) => disabled && event.preventDefault()}
  >
    {children}
  </button>
);

/** For what is wrong with a form or a whole screen. Anything else is a notice. */
export const ErrorText = ({ text }: { text: string | undefined }): JSX.Element | null =>
  text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
