import { poolFrom } from '../../../../functions/features/seeks/pool.ts';

let minutes = 60;

/** Terms that nobody has sought before. */
export const newTerms = () => ({ kind: 'chess', clock: { initialSeconds: 60 * minutes++, incrementSeconds: 0 } });

export const signUps = (rig, count) => Promise.all(Array.from({ length: count }, () => rig.signUp()));

export async function pooledSeeks({ table }, after?) {
  const { items, last } = await table.scan(1000, after);
  const seeks = items.filter(({ pk }) => pk.startsWith('SP#')).flatMap((item) => poolFrom(item).seeks);
  return last ? [...seeks, ...(await pooledSeeks({ table }, last))] : seeks;
}
