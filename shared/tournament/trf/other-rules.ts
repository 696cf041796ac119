// Lines that ask for rules which are not followed here. To pass over one would give wrong pairs or points, unnoticed.
import type { Refusal } from '../../verdict.ts';
import type { Line } from './header.ts';
import { faultAt } from './player-line.ts';

const FOLLOWED_SYSTEM = /^(FIDE_DUTCH(_\d+)?|(FIDE|BERGER)_ROUNDROBIN(_G1)?|FIDE_DOUBLEROUNDROBIN)?$/i;

function otherPairing({ code, value }: Line): string | undefined {
  // `XXA` has a pairing number, and then the points added in each round.
  if (code === '250' || (code === 'XXA' && /[1-9]/.test(value.replace(/^\d+/, '')))) return 'accelerated pairings';
  if ((code === '260' || code === 'XXP') && value !== '') return 'forbidden pairs';
  return code === '192' && !FOLLOWED_SYSTEM.test(value) ? 'another system' : undefined;
}

export function faultInPairingRules(lines: readonly Line[]): Refusal | undefined {
  const found = lines.find(otherPairing);
  if (!found) return undefined;
  const cause = `${found.code} asks for ${otherPairing(found)}, which this cannot do`;
  return faultAt(found.line, `${cause}. Remove the ${found.code} lines to pair without them`);
}

/** A result is named as in `162`, in JaVaFo's `XXS` or in bbpPairings' `BBW` and the like. */
function usualPoints(result: string): number {
  if (/^(.?W|U|P|PAB|FPB)$/.test(result)) return 1;
  return /^(.?D|H|HPB|X)$/.test(result) ? 0.5 : 0;
}

export function faultInScoring(lines: readonly Line[]): Refusal | undefined {
  for (const { line, code, value } of lines.filter(({ code }) => /^(162|XXS|BB[WDLZFU])$/.test(code))) {
    const stated = code.startsWith('BB') ? `${code.slice(2)} ${value}` : value;
    for (const [, result = '', points] of stated.matchAll(/\b([A-Z]{1,3})[ =]+(\d+\.?\d*)/g)) {
      if (Number(points) === usualPoints(result)) continue;
      return faultAt(line, `${code} changes what a result is worth, and only 1, 0.5 and 0 can be counted`);
    }
  }
  return undefined;
}
