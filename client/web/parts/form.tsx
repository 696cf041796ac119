import type { ComponentChildren, JSX } from 'preact';

export type Answers = Readonly<Record<string, string | undefined>>;
export type Choices = readonly (readonly [value: string, label: string])[];

/** A submit handler that is given the form's answers by name. */
export const submitting =
  (handle: (answers: Answers, form: HTMLFormElement) => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    handle(Object.fromEntries(new FormData(form)) as Answers, form);
  };

interface SelectProps {
  readonly label: string;
  readonly name: string;
  readonly choices: Choices;
  onChoice?(value: string): void;
}

/** It starts on its first choice. */
export const Select = ({ label, name, choices, onChoice }: SelectProps): JSX.Element => (
  <label>
    {label}
    <select name={name} onChange={(event) => onChoice?.(event.currentTarget.value)}>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

interface ButtonProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** For a button whose face is a sign. */
  readonly label?: string;
  readonly children: ComponentChildren;
  onClick?(): unknown;
}

export const Button = ({ primary, label, ...rest }: ButtonProps): JSX.Element => (
  <button type="button" class={primary ? 'primary' : undefined} aria-label={label} {...rest} />
);

export const Submit = ({ disabled, children }: Pick<ButtonProps, 'disabled' | 'children'>): JSX.Element => (
  <button type="submit" class="primary" disabled={disabled}>
    {children}
  </button>
);
