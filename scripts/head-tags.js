/** Vite plugins for the tags of index.html that depend on the build. */
import { createHash } from 'node:crypto';

/** The site's own files, and exactly the code that the page holds in elements of this name. */
function sourcesOf(name, html) {
  const elements = html.matchAll(new RegExp(`<${name}>(.*?)</${name}>`, 'gs'));
  const hashOf = ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
  return [`${name}-src`, "'self'", ...[...elements].map(hashOf)].join(' ');
}

function policyFor(html) {
  return [
    "default-src 'self'",
    sourcesOf('script', html),
    sourcesOf('style', html),
    // The timeline becomes a PNG by way of a blob, which only this origin can make.
    "img-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}

/** Only in builds: the development server injects styles and opens a socket. */
export function contentSecurityPolicy() {
  const tagFor = (html) =>
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />`;
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace(/<meta charset.*?>/, `$&\n    ${tagFor(html)}`),
    },
  };
}

function addressOf(file, siteUrl) {
  if (!siteUrl) return `./${file}`;
  if (!/^https?:\/\//.test(siteUrl) || !URL.canParse(siteUrl)) {
    throw new Error(
      `SITE_URL must be an address such as https://example.org/lab/, not "${siteUrl}".`,
    );
  }
  return new URL(file, siteUrl.replace(/\/?(index\.html)?$/, '/')).href;
}

/** Many chat apps need the image's whole address, which only the person hosting the site knows. */
export function linkPreviewImage(siteUrl) {
  const attrs = { property: 'og:image', content: addressOf('preview.png', siteUrl) };
  return {
    name: 'link-preview-image',
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head' }],
  };
}
