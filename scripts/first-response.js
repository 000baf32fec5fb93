/** Vite plugins that let index.html show its words without waiting for a second file. */
import { readFileSync } from 'node:fs';
import Beasties from 'beasties';

/** Replaces `<script data-inline="FILE"></script>` with that file's code. */
export function inlineScripts() {
  const codeOf = (file) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8');
  const withoutComments = (code) => code.replace(/^\s*(\/\/.*\n)?/gm, '');
  return {
    name: 'inline-scripts',
    transformIndexHtml: (html) =>
      html.replace(
        /<script data-inline="(.+?)"><\/script>/g,
        (_, file) => `<script>${withoutComments(codeOf(file))}</script>`,
      ),
  };
}

/** Copies in the rules that the built words need, and moves the stylesheet below those words. */
export function inlineStyles() {
  return {
    name: 'inline-styles',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const beasties = new Beasties({
          path: '/',
          preload: 'body',
          logLevel: 'warn',
          // These match only once a script has run.
          allowRules: [/data-story/, /^:root\[data-theme=.?dark.?\]$/, /#built-story/],
        });
        beasties.readFile = (path) => String(bundle[path.slice(1).replaceAll('\\', '/')].source);
        return beasties.process(html);
      },
    },
  };
}

/** Moves the app's script below the words. In the head, it is parsed while they are laid out. */
export function scriptLast() {
  const entry = /(<script type="module".*?<\/script>)(.*)<\/body>/s;
  return {
    name: 'script-last',
    apply: 'build',
    transformIndexHtml: { order: 'post', handler: (html) => html.replace(entry, '$2$1</body>') },
  };
}
