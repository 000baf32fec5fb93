import {
  CEILING,
  FIRST_SCREEN_BUDGET,
  firstScreenBytes,
  nameOf,
  OVER_BUDGET,
  STORY,
  WITHIN_BUDGET,
} from './support/first-screen';
import { expect, fullUnless, test } from './support/test';

function checkBudget(route: string, landmark: string, isSample: boolean): void {
  test(`${nameOf(route)} stays within the JavaScript budget${fullUnless(isSample)}`, async ({
    page,
  }) => {
    const bytes = await firstScreenBytes(page, `./#/${route}`, landmark);
    // The lightest screens need a fraction of the budget, and any run needs over half.
    expect(bytes).toBeGreaterThan(FIRST_SCREEN_BUDGET / (landmark === STORY ? 2 : 10));
    expect(bytes).toBeLessThanOrEqual(FIRST_SCREEN_BUDGET);
  });
}

for (const [route, landmark] of Object.entries(WITHIN_BUDGET)) {
  checkBudget(route, landmark, !route.startsWith('learn/') || route === 'learn/why/1');
}

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' });
  for (const [route, landmark] of Object.entries(WITHIN_BUDGET))
    checkBudget(route, landmark, !route);
});

for (const [route, landmark] of Object.entries(OVER_BUDGET)) {
  const isSample = route.includes('cascade-protected');
  test(`${nameOf(route)} misses the budget, but grows no further${fullUnless(isSample)}`, async ({
    page,
  }) => {
    const bytes = await firstScreenBytes(page, `./#/${route}`, landmark);
    expect(bytes, 'it now belongs in WITHIN_BUDGET').toBeGreaterThan(FIRST_SCREEN_BUDGET);
    expect(bytes).toBeLessThanOrEqual(CEILING);
  });
}
