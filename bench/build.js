// The benchmarks are bundled like the product, so that they time the same code.
import { copyFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

const shared = { configFile: false, publicDir: false, logLevel: 'warn' };

await build({ ...shared, build: { ssr: 'bench/main.ts', outDir: 'dist/bench' } });
await build({
  ...shared,
  root: 'bench/sweep-page',
  base: './',
  build: { outDir: resolve('dist/bench/sweep'), emptyOutDir: true },
});
copyFileSync('bench/plain.html', 'dist/bench/plain.html');
