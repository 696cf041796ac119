/** Input cut short enough to quote in a reply. */
export function excerpt(text: string, length = 40): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** 5000 as "5,000". `toLocaleString` would load locale data, which costs a cold start about 15 ms. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const isoTime = (at: number): string => new Date(at).toISOString();

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** In the largest unit that says it exactly. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? ['second', 1];
  return counted(seconds / size, unit);
}
