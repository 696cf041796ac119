import type { JSX } from 'preact';
import type { JSONSchema } from 'zod/v4/core';
import type { Answers } from '../parts/form.tsx';
import { inWords } from '../phrases.ts';

type Schema = JSONSchema.BaseSchema;

interface Field {
  /** The option's name. */
  readonly name: string;
  readonly schema: Schema;
  readonly isRequired: boolean;
}

/** A control is named `TYPE:OPTION`, so that its answer can be read without the schema. */
const READERS: Readonly<Record<string, (answer: string) => unknown>> = {
  text: String,
  number: Number,
  json: JSON.parse,
};
/** Names the one control of a schema that is not a plain list of options. */
const WHOLE = 'options';

/** An answer that is left empty is left out, and so gets its default. */
export function optionsFrom(answers: Answers): Record<string, unknown> {
  if (answers[WHOLE]) return JSON.parse(answers[WHOLE]);
  const options = Object.entries(answers).flatMap(([control, answer]) => {
    const [, type = '', name] = /^(\w+):(.*)$/s.exec(control) ?? [];
    const read = READERS[type];
    return read && answer ? [[name, read(answer)]] : [];
  });
  return Object.fromEntries(options);
}

const labelOf = ({ name, schema }: Field): string =>
  schema.title ??
  inWords(name.replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (first) => `-${first.toLowerCase()}`).replaceAll('_', '-'));

function valuesOf(schema: Schema): readonly unknown[] | undefined {
  if (schema.type === 'boolean' && !('const' in schema)) return [true, false];
  if (schema.type === 'null') return [null];
  if ('const' in schema) return [schema.const];
  const parts = schema.anyOf?.map(valuesOf);
  return schema.enum ?? (parts?.every(Boolean) ? parts.flat() : undefined);
}

function wordFor(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return `${value ?? 'None'}`;
}

/** The form cannot leave out the bound of a fraction, so the server refuses that one value. */
function boundsOf({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Schema): (number | undefined)[] {
  const [above, below] = [exclusiveMinimum, exclusiveMaximum].map((bound) =>
    typeof bound === 'number' ? bound : undefined,
  );
  if (type !== 'integer') return [above ?? minimum, below ?? maximum];
  return [
    above === undefined ? minimum && Math.ceil(minimum) : Math.floor(above) + 1,
    below === undefined ? maximum : Math.ceil(below) - 1,
  ];
}

function checkJson(field: HTMLTextAreaElement): void {
  try {
    if (field.value) JSON.parse(field.value);
    field.setCustomValidity('');
  } catch (error) {
    field.setCustomValidity(`This is not JSON: ${(error as Error).message}`);
  }
}

const JsonArea = ({ name, schema, isRequired }: Field): JSX.Element => (
  <textarea
    name={name}
    rows={2}
    defaultValue={JSON.stringify(schema.default)}
    placeholder="As JSON"
    required={isRequired}
    spellcheck={false}
    autocapitalize="off"
    onInput={(event) => checkJson(event.currentTarget)}
  />
);

function Control({ name, schema, isRequired }: Field): JSX.Element {
  const values = valuesOf(schema);
  if (values) {
    return (
      <select name={`json:${name}`}>
        {!isRequired && schema.default === undefined && <option value="">Not set</option>}
        {values.map((value) => (
          <option key={wordFor(value)} value={JSON.stringify(value)} selected={value === schema.default}>
            {wordFor(value)}
          </option>
        ))}
      </select>
    );
  }
  const usual = `${schema.default ?? ''}`;
  const common = { defaultValue: usual, placeholder: usual, required: isRequired };
  if (schema.type === 'string') {
    return <input type="text" name={`text:${name}`} minLength={schema.minLength} autocomplete="off" {...common} />;
  }
  if (schema.type === 'integer' || schema.type === 'number') {
    const [min, max] = boundsOf(schema);
    const step = schema.type === 'integer' ? 1 : 'any';
    return <input type="number" name={`number:${name}`} min={min} max={max} step={step} {...common} />;
  }
  return <JsonArea name={`json:${name}`} schema={schema} isRequired={isRequired} />;
}

function Option(field: Field): JSX.Element {
  const { name, schema, isRequired } = field;
  const hint = schema.description && <small>{schema.description}</small>;
  if (schema.type !== 'boolean' || 'const' in schema || (!isRequired && schema.default === undefined)) {
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: Control draws one
      <label>
        {labelOf(field)}
        <Control {...field} />
        {hint}
      </label>
    );
  }
  // A box that is not ticked gives no answer, which leaves the hidden one.
  return (
    <>
      <input type="hidden" name={`json:${name}`} value="false" />
      <label class="choice option">
        <input type="checkbox" name={`json:${name}`} value="true" defaultChecked={schema.default === true} />
        <span>
          {labelOf(field)} {hint}
        </span>
      </label>
    </>
  );
}

/** The fields for a game's options, drawn from their JSON Schema. */
export function SchemaFields({ schema: root }: { schema: Schema }): JSX.Element {
  function resolved(part: Schema | boolean): Schema {
    if (typeof part === 'boolean') return {};
    return { ...root.$defs?.[part.$ref?.replace('#/$defs/', '') ?? ''], ...part };
  }
  const { properties, required = [] } = resolved(root);
  if (!properties) {
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: JsonArea draws one
      <label>
        Options
        <JsonArea name={WHOLE} schema={root} isRequired={false} />
        {root.description && <small>{root.description}</small>}
      </label>
    );
  }
  return (
    <>
      {Object.entries(properties).map(([name, part]) => (
        <Option key={name} name={name} schema={resolved(part)} isRequired={required.includes(name)} />
      ))}
    </>
  );
}
