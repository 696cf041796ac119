import { readFileSync } from 'node:fs';
import { readFen } from '../../shared/games/chess/notation/fen.ts';
import type { Position } from '../../shared/games/chess/rules/position.ts';
import { readText } from '../../shared/read-text.ts';
import type { Verdict } from '../../shared/verdict.ts';

export interface EpdLine {
  readonly fen: string;
  readonly position: Verdict<Position>;
  /** Such as `bm` or `D3`, each with its operands. */
  readonly operations: ReadonlyMap<string, readonly string[]>;
}

const LINE = /^(\S+\/\S+ [wb] \S+ [^\s;]+(?: \d+ \d+)?)(.*)$/gm;

/** EPD does not say which castling rules apply, and Chess960's cover the ordinary ones. */
export function readEpd(file: string): EpdLine[] {
  return Array.from(readText(readFileSync(file)).matchAll(LINE), ([, fen = '', rest = '']) => {
    const operations = rest.split(';').map((operation) => operation.trim().split(/\s+/));
    return {
      fen,
      position: readFen(fen, { chess960: true }),
      operations: new Map(operations.map(([code = '', ...operands]) => [code, operands])),
    };
  });
}
