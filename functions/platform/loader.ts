/** Imports something when it is first needed, so that a request pays only for the code that it runs. */
export type Loader<T> = () => Promise<T>;

const loaded = new WeakMap<Loader<unknown>, Promise<unknown>>();

/** Runs a loader once: even a repeated `import()` goes through Node's module loader. */
export function load<T>(loader: Loader<T>): Promise<T> {
  const promise = (loaded.get(loader) as Promise<T> | undefined) ?? loader();
  loaded.set(loader, promise);
  return promise;
}

export const loadAll = <T>(loaders: Iterable<Loader<T> | undefined>): Promise<T[]> =>
  Promise.all([...loaders].flatMap((loader) => (loader ? [load(loader)] : [])));
