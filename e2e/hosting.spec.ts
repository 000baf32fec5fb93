import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { lessonText } from '../src/pages/learn/text';
import { offlineText } from '../src/pages/shell/offline-text';
import { PAGES } from '../src/player/address';
import { builtRelease, hostOnPlainHttp, nextRelease } from './support/static-host';
import { expect, test as base } from './support/test';

const NOT_LOADED = /could not be loaded.*npm start.*加载失败/s;

const test = base.extend<{ host: Awaited<ReturnType<typeof hostOnPlainHttp>> }>({
  host: async ({ context }, use) => use(await hostOnPlainHttp(context, builtRelease())),
});

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

function pngSize(png: Buffer) {
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
}

test('works from a sub-path on plain HTTP, and asks for nothing outside it', async ({
  context,
  page,
  host,
}) => {
  const requested: string[] = [];
  context.on('request', (request) => requested.push(request.url().replace(/^blob:.*/, host.url)));
  for (const path of [...PAGES, 'learn/why/1', 'interview/cheat-sheet', 'playground']) {
    await page.goto(`${host.url}#/${path}`);
    await expect(page.locator('main').getByRole('button').first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);

  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Scenario link' })).toHaveValue(
    new RegExp(`^${host.url}#/playground`),
  );
  await expect(page.getByText(offlineText.en.plainHttp)).toBeVisible();
  expect(requested.filter((url) => !url.startsWith(host.url))).toEqual([]);
});

test('an open tab with no worker moves to a new release when its files are gone @full', async ({
  page,
  host,
  errors,
}) => {
  await page.goto(`${host.url}#/playground?preset=by-hand`);
  await button(page, 'Send failure').click();
  await expect(page).toHaveURL(/\?s=/);

  host.release = nextRelease(host.release, 'second');
  await page.evaluate(() => (location.hash = '#/learn/three-states/1'));
  await expect(page.locator('html')).toHaveAttribute('data-release', 'second');
  await expect(button(page, lessonText.en.next)).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/playground\?s=/);
  await expect(button(page, 'Send failure')).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
});

test('the policy lets only the site’s own scripts and requests through', async ({
  context,
  page,
  host,
  errors,
}) => {
  await context.route('http://other.test/**', (route) => route.fulfill({ body: '' }));
  await page.goto(host.url);
  const policy = await page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  const sources = policy?.split('; ').flatMap((directive) => directive.split(' ').slice(1));
  const ownCode = await page.locator('script:not([src]), style').allTextContents();
  const hashes = ownCode.map(
    (code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  expect(hashes).toHaveLength(3);
  expect(new Set(sources)).toEqual(new Set(["'self'", "'none'", 'blob:', ...hashes]));

  const outcome = await page.evaluate(async () => {
    const script = document.createElement('script');
    script.textContent = 'document.body.dataset.ran = "yes"';
    document.head.append(script);
    const request = fetch('http://other.test/', { mode: 'no-cors' });
    return { ran: document.body.dataset.ran, sent: await request.then(Boolean, () => false) };
  });
  expect(outcome).toEqual({ ran: undefined, sent: false });
  await expect.poll(() => errors.join()).toMatch(/inline script.*other\.test/s);
  await page.close();
  expect(errors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);
});

test('the timeline saves as an image under the policy, in its own colours @full', async ({
  page,
  host,
}) => {
  await page.goto(`${host.url}#/playground?preset=outage`);
  const download = page.waitForEvent('download');
  await button(page, 'Save image').click();
  const png = readFileSync(await (await download).path());
  expect(pngSize(png).width).toBe(1896);

  const colours = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new DataView(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const style = getComputedStyle(document.body);
      const found = new Set<number>();
      for (let at = 0; at < pixels.byteLength; at += 4) found.add(pixels.getUint32(at) >>> 8);
      return ['--success', '--failure'].filter((name) =>
        found.has(parseInt(style.getPropertyValue(name).slice(1), 16)),
      );
    },
    [...png],
  );
  expect(colours).toEqual(['--success', '--failure']);
});

test('another site can frame a run @full', async ({ context, page, host }) => {
  const body = `<link rel="icon" href="data:,">
    <iframe src="${host.url}#/playground?preset=outage&embed=1" width="900" height="700"></iframe>`;
  await context.route('http://blog.test/', (route) =>
    route.fulfill({ contentType: 'text/html', body }),
  );
  await page.goto('http://blog.test/');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('slider', { name: 'Timeline' }).fill('9000');
  await expect(frame.getByRole('status', { name: 'Breaker state' })).toContainText('OPEN');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
});

test('an old browser gets a message in both languages', async ({ page, host }) => {
  await page.goto(host.url);
  await expect(page.getByText('too old')).toBeHidden();

  await page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/too old.*Chrome 98.*版本过低/s);
  await expect(page.getByRole('main')).toBeHidden();
});

test('a failed entry script gives a message in both languages', async ({ page, host, errors }) => {
  const script = /assets\/index-.*\.js/;
  await page.route(script, (route) => route.abort());
  await page.goto(host.url);
  await expect(page.getByRole('alert')).toContainText(NOT_LOADED);

  await page.unroute(script);
  await page.reload();
  await expect(button(page, 'Slow down recommendations')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(errors.splice(0).filter((error) => !/ERR_FAILED|Failed to fetch/.test(error))).toEqual([]);
});

/** The buckets and the permits' wait, which load as the reader nears them. */
const LATE_PICTURES = [
  { card: '[data-chapter=buckets] .card', drawn: '[role=img]' },
  { card: '[data-chapter=probes] .card', drawn: 'rect' },
];

for (const { path, script, en, zh, late = [] } of [
  {
    path: '',
    script: 'StartPage',
    en: 'Slow down recommendations',
    zh: '让推荐服务变慢',
    late: LATE_PICTURES,
  },
  { path: 'playground', script: 'PlaygroundPage', en: 'Import config', zh: '导入配置' },
]) {
  test(`#/${path} needs no further file for the other language @full`, async ({ page, host }) => {
    await page.goto(`${host.url}#/${path}`);
    await expect(button(page, en)).toBeVisible();
    for (const { card, drawn } of late) {
      await page.locator(card).scrollIntoViewIfNeeded();
      await expect(page.locator(card).locator(drawn).first()).toBeAttached();
    }
    await page.route(/assets\//, (route) => route.abort());
    await button(page, '中文').click();
    await expect(button(page, zh)).toBeVisible();
  });

  test(`#/${path} says so when its script fails`, async ({ page, host, errors }) => {
    await page.route(`**/assets/${script}-*.js`, (route) => route.abort());
    await page.goto(`${host.url}#/${path}`);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    await expect(page.getByRole('alert')).toBeInViewport();
    await page.close();
    expect(errors.splice(0).filter((error) => !error.includes('ERR_FAILED'))).toEqual([]);
  });
}

for (const file of ['index.html', 'dist/site/index.html']) {
  test(`${file} opened from disk says how to serve it`, async ({ page, errors }) => {
    await page.goto(pathToFileURL(file).href);
    await expect(page.getByRole('alert')).toContainText(NOT_LOADED);
    expect(errors.splice(0).filter((error) => !/CORS|Failed to load/.test(error))).toEqual([]);
  });
}

test('has a description, icons and a link preview @full', async ({ page, host }) => {
  await page.goto(host.url);
  for (const tag of ['name=description', 'property="og:title"', 'property="og:description"']) {
    await expect(page.locator(`meta[${tag}]`)).toHaveAttribute('content', /breaker/i);
  }
  const fileOf = (url: string) => host.release.get(url.replace(/.*\//, '')) as Buffer;
  const preview = fileOf(await page.locator('[property="og:image"]').getAttribute('content'));
  expect(pngSize(preview)).toEqual({ width: 1200, height: 630 });

  for (const link of await page.locator('link[rel*=icon]').all()) {
    expect(fileOf(await link.getAttribute('href'))).toBeDefined();
  }
  const { icons } = JSON.parse(fileOf('manifest.webmanifest').toString());
  for (const { src, sizes } of icons) {
    expect(Object.values(pngSize(fileOf(src))).join('x')).toBe(sizes);
  }
});

test.describe('inside WeChat', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) Mobile MicroMessenger/8.0.49', locale: 'zh-CN' });

  test('Share says how to get out of it @full', async ({ page, host }) => {
    await page.goto(host.url);
    await button(page, '分享').click();
    await expect(page.getByText(offlineText.zh.weChat)).toBeVisible();
  });
});

test('no script has a static block, which the oldest Safari cannot parse', () => {
  const scripts = [...builtRelease()].filter(([path]) => path.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter(([, body]) => /\bstatic\s*\{/.test(body.toString()))).toEqual([]);
});

test('no script looks behind in a pattern, which Safari before 16.4 cannot parse', () => {
  // The `yaml` package tries a few, and has others to fall back on.
  const tried = /try\{\w+=[^}]*RegExp\([^}]*\}catch/g;
  const looking = [...builtRelease()]
    .filter(([path]) => path.endsWith('.js'))
    .filter(([, body]) => /\(\?<[=!]/.test(body.toString().replace(tried, '')));
  expect(looking.map(([path]) => path)).toEqual([]);
});
