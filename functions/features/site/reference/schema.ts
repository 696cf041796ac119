import { html } from 'hono/html';
import { withCommas } from '../../../../shared/text.ts';
import type { Html } from '../layout.ts';
import type { Schema } from './document.ts';
import { inline } from './markdown.ts';

export interface Field {
  readonly name: string;
  readonly schema: Schema;
  readonly note: string;
}

const joined = (parts: readonly (Html | string)[], between: string): Html =>
  html`${parts.map((part, index) => html`${index > 0 ? between : ''}${part}`)}`;

function bounds({ minimum, maximum, maxLength, format }: Schema): string {
  if (minimum !== undefined) return ` from ${minimum}${maximum === undefined ? '' : ` to ${withCommas(maximum)}`}`;
  if (maxLength !== undefined) return ` of up to ${maxLength} characters`;
  return format ? ` (${format})` : '';
}

function typeOf(schema: Schema): Html {
  const name = schema.$ref?.split('/').at(-1);
  if (name) return html`<a href="#${name}">${name}</a>`;
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values)
    return joined(
      values.map((value) => html`<code>${String(value)}</code>`),
      ' ',
    );
  if (schema.anyOf) {
    const firstObject = schema.anyOf.find((form) => form.properties);
    return joined(schema.anyOf.filter((form) => !form.properties || form === firstObject).map(typeOf), ' or ');
  }
  if (schema.items) return html`list of ${typeOf(schema.items)}`;
  return html`${[schema.type ?? 'anything'].flat().join(' or ')}${bounds(schema)}`;
}

/** The fields of each object that a value may be, or may be a list of. */
function formsOf(schema: Schema): Field[][] {
  if (schema.anyOf) return schema.anyOf.flatMap(formsOf);
  const inner = schema.items ?? (schema.properties ? undefined : schema.additionalProperties);
  if (inner) return formsOf(inner);
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => ({
    name,
    schema: field,
    note: [schema.required?.includes(name) ? [] : 'optional', field.description ?? []].flat().join('. '),
  }));
  return fields.length > 0 ? [fields] : [];
}

export const fieldList = (fields: readonly Field[]): Html =>
  html`<ul class="schema">${fields.map(
    ({ name, schema, note }) =>
      html`<li><b>${name}</b> ${typeOf(schema)} <small>${inline(note)}</small>${formsOf(schema).map(fieldList)}</li>`,
  )}</ul>`;

export const outline = (schema: Schema): Html =>
  formsOf(schema).length > 0 ? html`${formsOf(schema).map(fieldList)}` : html`<p>${typeOf(schema)}</p>`;
