/** Each browser also names those that it descends from, so the first to fit is the one. */
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, iPhone: /iPhone/, iPad: /iPad/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux/ };

const firstOf = (signs: Record<string, RegExp>): string | undefined =>
  Object.entries(signs).find(([, sign]) => sign.test(navigator.userAgent))?.[0];

/** Such as "Firefox on Android". */
export const deviceName = (): string => [firstOf(BROWSERS) ?? 'Browser', firstOf(SYSTEMS)].filter(Boolean).join(' on ');
