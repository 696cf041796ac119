import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that outlives the screens that show it. */
export class Store<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Gives the way to stop. */
  subscribe(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.subscribe(redraw);
  }, [store]);
  return store.value;
}

type Area = 'localStorage' | 'sessionStorage';

/** A browser may refuse its storage, or have no room in it. Then a value lasts only as long as the page. */
export function recall<Value>(area: Area, name: string): Value | undefined {
  try {
    return JSON.parse(window[area].getItem(`yourmove.${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, name: string, value: unknown): void {
  try {
    if (value === undefined) window[area].removeItem(`yourmove.${name}`);
    else window[area].setItem(`yourmove.${name}`, JSON.stringify(value));
  } catch {
    // As `recall` says.
  }
}

/** A store that outlives a reload too. */
export function savedStore<Value>(area: Area, name: string, initial: Value): Store<Value> {
  const store = new Store(recall<Value>(area, name) ?? initial);
  store.subscribe((value) => remember(area, name, value));
  return store;
}
