export function insist(holds: unknown, advice: string): asserts holds {
  if (!holds) throw new Error(advice);
}

/** For a question that no match would ask, on which a sound game may well throw. */
export function ifPossible<Value>(run: () => Value): Value | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return ['string', 'boolean', 'object'].includes(typeof value);
  if (Array.isArray(value)) return value.every(isPlain);
  const fields = Object.values(value).filter((field) => field !== undefined);
  return Object.getPrototypeOf(value) === Object.prototype && fields.every(isPlain);
}

/** The value as it comes back from storage. */
export function stored<Value>(value: Value, source: string): Value {
  insist(
    isPlain(value) && !JSON.stringify(value).includes('"__proto__":'),
    `${source} must give a plain JSON value, since it is stored: use no class, Date, Map, undefined, NaN or key __proto__`,
  );
  return JSON.parse(JSON.stringify(value));
}

/** Every simple value in a state, by its path. A state can be anything, so JSON would miss its maps and sets. */
export type Leaves = ReadonlyMap<string, unknown>;

export function leavesOf(state: unknown): Leaves {
  const leaves = new Map<string, unknown>();
  const ancestors = new Set<object>();
  function visit(value: unknown, path: string): void {
    if (typeof value === 'function') return;
    if (typeof value !== 'object' || value === null) {
      leaves.set(path, value);
    } else if (!ancestors.has(value)) {
      ancestors.add(value);
      const contents = value instanceof Map || value instanceof Set ? [...value] : value;
      for (const [key, field] of Object.entries(contents)) visit(field, `${path}.${key}`);
      ancestors.delete(value);
    }
  }
  visit(state, 'state');
  return leaves;
}

export const differingPaths = (one: Leaves, other: Leaves): string[] =>
  [...new Set([...one.keys(), ...other.keys()])].filter((path) => !Object.is(one.get(path), other.get(path)));
