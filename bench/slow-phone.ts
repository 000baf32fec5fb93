/** A page at a phone's size, with touch and a slowed processor. */
import type { Browser, CDPSession, Page } from '@playwright/test';

const SLOWDOWN = 4;

export interface Phone {
  page: Page;
  session: CDPSession;
}

export async function newPhone(browser: Browser): Promise<Phone> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    isMobile: true,
    hasTouch: true,
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { page, session };
}
