import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export const STOCKFISH = '/usr/games/stockfish';

export interface Answer {
  /** In UCI. */
  readonly move: string;
  /** Centipawns for the side to move. */
  readonly score: number;
}

/** Any mate scores this. */
const MATE = 10_000;

/** Another program's engine, spoken to in the Universal Chess Interface. */
export function startEngine(path: string) {
  const engine = spawn(path, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const send = (...commands: string[]) => void engine.stdin.write(`${commands.join('\n')}\n`);

  /** The rest of the next line that starts with `awaited`, and the line before it. */
  async function read(awaited: string): Promise<{ rest: string; before: string }> {
    for (let before = '', line = await lines.next(); !line.done; before = line.value, line = await lines.next()) {
      if (line.value.startsWith(awaited)) return { rest: line.value.slice(awaited.length).trim(), before };
    }
    throw new Error(`The engine ended without saying ${awaited}`);
  }

  /** The outcome of the next `go`. */
  async function answer(): Promise<Answer> {
    const { rest, before } = await read('bestmove');
    const [, unit, value] = /score (cp|mate) (-?\d+)/.exec(before) ?? [];
    const mate = Number(value) > 0 ? MATE : -MATE;
    return { move: rest.split(' ')[0] ?? '', score: unit === 'mate' ? mate : Number(value) };
  }

  return { send, read, answer, quit: () => void engine.stdin.end('quit\n') };
}
