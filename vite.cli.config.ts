import { defineConfig } from 'vite';

/** The command is bundled with all that it needs, so the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    license: { fileName: 'licenses.txt' },
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'breaker-lab.js' } },
  },
});
