import type { Locator, Page } from '@playwright/test';

/**
 * A page's verdict. The breakers' states have the same role, and for a moment after a click the
 * page before still shows them, which would fail a strict locator at once.
 */
export function pageStatus(page: Page): Locator {
  return page.getByRole('main').getByRole('status').and(page.locator(':not([aria-label])'));
}
