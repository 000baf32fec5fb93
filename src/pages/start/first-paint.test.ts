/** first-paint.js cannot import the app's rules, so this holds it to them. */
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { parseAddress } from '../../player/address';

const SCRIPT = readFileSync('src/pages/start/first-paint.js', 'utf8');

function storyFor(hash: string, languages: string[], chosen?: string): string | undefined {
  const attributes = new Map<string, string>();
  runInNewContext(SCRIPT, {
    location: { hash },
    history: { state: null },
    requestAnimationFrame: () => 0,
    navigator: { languages },
    localStorage: { getItem: (key: string) => (key === 'breaker-lab:language' ? chosen : null) },
    matchMedia: () => ({ matches: false }),
    document: { documentElement: { setAttribute: attributes.set.bind(attributes) } },
  });
  return attributes.get('data-story');
}

it.each([
  '',
  '#/',
  '#/start',
  '#/start).',
  '#/start?preset=outage',
  '#/?from=singlemessage',
  '#wechat_redirect',
  '#/?s=v1-abc',
  '#/?lang=en&preset=outage',
  '#/?embed=1',
  '#/?figure=window',
  '#/learn/why/2',
  '#/started',
])('shows the story at "%s" only if the app will', (hash) => {
  expect(storyFor(hash, ['en'])).toBe(parseAddress(hash).page === 'start' ? 'en' : 'none');
});

it('takes the language of the link, else the choice, else the browser', () => {
  expect(storyFor('#/?lang=zh-CN', ['en'], 'en')).toBe('zh');
  expect(storyFor('', ['zh-CN'], 'en')).toBe('en');
  expect(storyFor('#/?lang=fr', ['de', 'zh-TW', 'en'])).toBe('zh');
  expect(storyFor('', ['de'])).toBe('en');
});
