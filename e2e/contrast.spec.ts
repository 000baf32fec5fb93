/** axe cannot judge text that lies under another element. */
import { timeline } from './support/playground';
import { expect, test } from './support/test';

function luminance(colour) {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

for (const colorScheme of ['light', 'dark']) {
  test(`the states ahead of the playhead can be read in ${colorScheme} @full`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('./#/playground?preset=outage');
    await expect(page.locator('[data-timeline-chart]')).toContainText('HALF');
    const [name, ...fills] = await timeline(page).evaluate((slider) => {
      const veil = getComputedStyle(slider.parentElement.querySelector('.future div'));
      const paper = new OffscreenCanvas(1, 1).getContext('2d');
      return ['--on-fill', '--success', '--failure', '--probe'].map((variable) => {
        paper.globalAlpha = 1;
        paper.fillStyle = veil.getPropertyValue(variable);
        paper.fillRect(0, 0, 1, 1);
        paper.globalAlpha = Number(veil.opacity);
        paper.fillStyle = veil.backgroundColor;
        paper.fillRect(0, 0, 1, 1);
        return [...paper.getImageData(0, 0, 1, 1).data];
      });
    });
    for (const fill of fills) {
      const both = [name, fill].map((colour) => luminance(colour) + 0.05);
      expect(Math.max(...both) / Math.min(...both)).toBeGreaterThanOrEqual(4.5);
    }
  });
}
