/** The script that each route's first screen loads. */
import type { Browser } from '@playwright/test';
import {
  FIRST_SCREEN_BUDGET,
  firstScreenBytes,
  nameOf,
  OVER_BUDGET,
  WITHIN_BUDGET,
} from '../e2e/support/first-screen';
import { newPage } from './page';
import type { Line } from './report';

export async function* sizeLines(browser: Browser, site: string): AsyncGenerator<Line> {
  for (const [route, landmark] of Object.entries({ ...WITHIN_BUDGET, ...OVER_BUDGET })) {
    const page = await newPage(browser);
    const bytes = await firstScreenBytes(page, `${site}#/${route}`, landmark);
    await page.close();
    yield {
      what: `Gzipped script for \`${nameOf(route)}\``,
      measured: `${(bytes / 1000).toFixed(1)} kB`,
      baseline: '',
      target: `≤ ${FIRST_SCREEN_BUDGET / 1000} kB`,
      holds: bytes <= FIRST_SCREEN_BUDGET,
    };
  }
}
