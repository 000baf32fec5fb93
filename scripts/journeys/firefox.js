/** Firefox, through Puppeteer. webkit.js gives the same methods. */
import puppeteer from 'puppeteer-core';

const SHORTCUT_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';

export async function openFirefox(executablePath, defaultViewport) {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, defaultViewport });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    async shortcut(key) {
      await page.keyboard.down(SHORTCUT_KEY);
      await page.keyboard.press(key);
      await page.keyboard.up(SHORTCUT_KEY);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
