import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';

export default defineConfig({
  root: fileURLToPath(new URL('../../..', import.meta.url)),
  test: {
    ...base.test,
    include: ['test/client/web/*.browser.ts'],
    globalSetup: 'test/client/web/build.ts',
    maxWorkers: 2,
  },
});
