// A script of its own, since shells do not agree on how to set a variable.
import { run } from './command.js';

run('npx', ['jest', 'test/browser/soak.test.ts', ...process.argv.slice(2)], {
  env: { SOAK_STEPS: '20000', ...process.env },
});
