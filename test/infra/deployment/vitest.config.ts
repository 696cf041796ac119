import { defineConfig } from 'vitest/config';
import usual from '../../../vitest.config.ts';

/** The checks that are too slow for `npm test`, or that install packages. */
export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/infra/deployment/*.check.ts'],
    maxWorkers: 1,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
