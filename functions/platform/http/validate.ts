import { strictObject } from 'zod/mini';
import { type $ZodIssue, type $ZodType, safeParse } from 'zod/v4/core';
import english from 'zod/v4/locales/en.js';
import { excerpt } from '../../../shared/text.ts';
import { Problem } from './problem.ts';

const MOST_FAULTS = 5;

const fieldAt = (path: readonly PropertyKey[]): string =>
  path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${excerpt(String(part))}`))
    .join('')
    .replace(/^\./, '');

/** Of a union's forms, the only one whose own fields were all that was sent: its faults say the most. */
function closestForm(forms: readonly $ZodIssue[][]): $ZodIssue[] | undefined {
  const fitting = forms.filter((issues) => issues.every(({ path }) => path.length > 0));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function faultsOf(issue: $ZodIssue, within: readonly PropertyKey[]): string[] {
  const path = [...within, ...issue.path];
  if (issue.code === 'unrecognized_keys')
    return issue.keys.slice(0, MOST_FAULTS).map((key) => `${fieldAt([...path, key])}: unknown field`);
  const closest = issue.code === 'invalid_union' ? closestForm(issue.errors) : undefined;
  if (closest) return closest.flatMap((inner) => faultsOf(inner, path));
  const message = issue.message
    .replace(/^Invalid (input|option): /, '')
    .replace('received undefined', 'but it is missing');
  return [`${fieldAt(path) || 'body'}: ${message.charAt(0).toLowerCase()}${message.slice(1)}`];
}

const NOTHING = strictObject({});

/** With no schema, only an empty object passes. */
export function validate(schema: $ZodType | undefined, value: unknown, within: readonly string[] = []): unknown {
  const parsed = safeParse(schema ?? NOTHING, value, { error: (issue) => english().localeError(issue) });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, MOST_FAULTS).flatMap((issue) => faultsOf(issue, within));
  throw new Problem('invalid-request', faults.slice(0, MOST_FAULTS).join('; '));
}
