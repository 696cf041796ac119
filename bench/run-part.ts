// Forked by main.ts, once for each part. What one part leaves in a process can slow the next by a third.
import { PARTS } from './parts.ts';

const [part = '', inputs = ''] = process.argv.slice(2);
process.send?.(await PARTS[part]?.(JSON.parse(inputs)), () => process.exit());
