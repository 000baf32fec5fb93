import { test } from './test';

/** For the tests around it: a phone on which every update seems slow, whatever the machine. */
export function onSlowPhone(): void {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const now = performance.now.bind(performance);
      let readings = 0;
      performance.now = () => now() + 6 * readings++;
    }),
  );
}
