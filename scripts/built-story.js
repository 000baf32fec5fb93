/** A Vite plugin that writes the front page's words into index.html, from the page's own source. */
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { runnerImport } from 'vite';

const RENDERER = fileURLToPath(new URL('../src/pages/start/render-story.ts', import.meta.url));

/** Half of a row, painted as it arrives, would shift when the rest came. */
const PAINT_WHEN_WHOLE = {
  tag: 'link',
  attrs: { rel: 'expect', href: '#built-story-end', blocking: 'render' },
  injectTo: 'head',
};

export function builtStory() {
  return {
    name: 'built-story',
    apply: 'build',
    async transformIndexHtml(html) {
      const { module } = await runnerImport(RENDERER, {
        logLevel: 'warn',
        plugins: [svelte({ emitCss: false, compilerOptions: { dev: false, hmr: false } })],
      });
      return {
        html: html.replace('<div id="app"></div>', (app) => app + module.renderStory()),
        tags: [PAINT_WHEN_WHOLE],
      };
    },
  };
}
