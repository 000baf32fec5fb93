import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { builtStory } from './scripts/built-story.js';
import { inlineScripts, inlineStyles, scriptLast } from './scripts/first-response.js';
import { contentSecurityPolicy, linkPreviewImage } from './scripts/head-tags.js';
import { licenses } from './scripts/licenses.js';
import { precompute } from './scripts/precompute.js';
import { privateCopies } from './scripts/private-copies.js';
import { pureD3 } from './scripts/pure-d3.js';
import { sharedFiles } from './scripts/shared-files.js';
import { sharedWorkers } from './scripts/shared-workers.js';
import { SCREEN_SIZES } from './src/viz/screen-sizes.ts';

/** browser-check.js tells older browsers so, and docs/hosting.md lists these. */
const OLDEST_BROWSERS = ['chrome98', 'edge98', 'firefox98', 'safari15.4', 'ios15.4'];

/** Plugins work out the story and the sketches, so every build would warn of their time. */
const checks = { bundlerTimings: false };

const namedScreenSizes = {
  postcssPlugin: 'named-screen-sizes',
  AtRule: {
    media(rule: { params: string }): void {
      for (const [name, queries] of Object.entries(SCREEN_SIZES)) {
        const written = queries.map((query) => rule.params.replaceAll(`(--${name})`, query));
        rule.params = [...new Set(written)].join(', ');
      }
    },
  },
};

export default defineConfig({
  // Relative URLs let the site live under any sub-path.
  base: './',
  plugins: [
    svelte({ compilerOptions: { discloseVersion: false } }),
    builtStory(),
    precompute('src/pages/learn/sketch/sketches.ts'),
    precompute('src/analysis/sweep/first-answer.ts'),
    privateCopies(['d3-array', 'd3-scale', 'd3-interpolate', 'd3-shape']),
    pureD3(),
    sharedWorkers(['advice-worker.ts', 'proposal-worker.ts']),
    inlineScripts(),
    inlineStyles(),
    scriptLast(),
    contentSecurityPolicy(),
    linkPreviewImage(process.env.SITE_URL),
    licenses(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/player',
      filename: 'offline-worker.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        buildPlugins: { vite: [licenses()] },
        globPatterns: ['**/*'],
        globIgnores: ['preview.png'],
      },
    }),
  ],
  css: { postcss: { plugins: [namedScreenSizes] } },
  build: {
    outDir: 'dist/site',
    // Those browsers have all of ES2022 but static blocks. Naming them here would turn every
    // class field into a slow helper call; hosting.spec.ts checks that no static block is built.
    target: 'es2022',
    cssTarget: OLDEST_BROWSERS,
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // These two keep a list of every chunk's files out of the first screen's script.
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      checks,
      preserveEntrySignatures: false,
      output: { codeSplitting: { groups: [sharedFiles()] } },
    },
  },
  // Firefox has module workers only from version 114, so only the shared ones are modules.
  worker: { format: 'iife', rolldownOptions: { checks } },
  server: { watch: { ignored: ['**/test-results/**'] } },
});
