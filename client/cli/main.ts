#!/usr/bin/env node
import { Command } from 'commander';
import { addPair } from './pair.ts';
import { addPlay } from './play.ts';
import { addReplay } from './replay.ts';
import { addReview } from './review.ts';
import { addScore } from './score.ts';
import { addServe } from './serve.ts';
import { warn } from './terminal.ts';

const CANNOT_RUN = 2;

// A reader such as `head` may stop listening before we stop talking.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const program = new Command('yourmove')
  .description('Turn-based word games and chess: serve, score, play and replay')
  .showHelpAfterError('Add --help to see what it takes.')
  .exitOverride(({ exitCode }) => process.exit(exitCode && CANNOT_RUN));
for (const add of [addServe, addScore, addPlay, addReplay, addReview, addPair]) add(program);

try {
  await program.parseAsync();
} catch (error) {
  warn(`yourmove: ${(error as Error).message}`);
  process.exitCode = CANNOT_RUN;
}
