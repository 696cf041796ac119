import { excerpt } from '../../text.ts';
import { accept, type Verdict } from '../../verdict.ts';
import type { Colour } from '../tournament.ts';
import { faultAt } from './player-line.ts';

export interface Line {
  readonly line: number;
  readonly code: string;
  readonly text: string;
  /** What follows the code. */
  readonly value: string;
}

interface Stated<T> {
  readonly line: number;
  readonly value: T;
}

/** Players who are left out of a round. */
export interface Byes {
  readonly line: number;
  /** Default: the next. */
  readonly round?: number;
  /** `F`, `H` or `Z`. */
  readonly result: string;
  /** Their pairing numbers, as written. */
  readonly numbers: string;
}

/** What a file says of the whole tournament. */
export interface Header {
  name: string;
  /** Free text such as `Individual: Round Robin`, or a code such as `FIDE_ROUNDROBIN`. */
  type: string;
  rounds?: Stated<number>;
  firstColour?: Stated<Colour>;
  readonly byes: Byes[];
}

function colourNamed(code: string, value: string): Colour | undefined {
  // `XXC` may hold other settings too.
  const [white, black] = code === '152' ? [/^w/i, /^b/i] : [/\bwhite1\b/i, /\bblack1\b/i];
  if (white.test(value)) return 'white';
  return black.test(value) ? 'black' : undefined;
}

export function readHeader(lines: readonly Line[]): Verdict<Header> {
  const header: Header = { name: '', type: '', byes: [] };
  for (const { line, code, value } of lines) {
    if (value === '') continue;
    if (code === '012') header.name = value;
    else if (code === '092' || code === '192') header.type += ` ${value}`;
    else if (code === 'XXZ') header.byes.push({ line, result: 'Z', numbers: value });
    else if (code === '240') {
      const [, result, round, numbers = ''] = /^([FHZ]) +(\d+)(.*)/i.exec(value) ?? [];
      if (!result) return faultAt(line, 'byes are given as F, H or Z, then the round, then the pairing numbers');
      header.byes.push({ line, round: Number(round), result, numbers });
    } else if (code === '142' || code === 'XXR') {
      if (!/^0*[1-9]\d{0,3}$/.test(value)) return faultAt(line, `"${excerpt(value)}" is not a number of rounds`);
      header.rounds ??= { line, value: Number(value) };
      const stated = header.rounds;
      if (stated.value !== Number(value)) return faultAt(line, `line ${stated.line} gives another number of rounds`);
    } else if (code === '152' || code === 'XXC') {
      const colour = colourNamed(code, value);
      if (!colour && code === '152') return faultAt(line, `the first colour is W or B, not "${excerpt(value)}"`);
      if (!colour) continue;
      header.firstColour ??= { line, value: colour };
      const stated = header.firstColour;
      if (stated.value !== colour) return faultAt(line, `line ${stated.line} gives the other first colour`);
    }
  }
  return accept(header);
}
