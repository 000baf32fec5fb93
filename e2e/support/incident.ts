import type { Locator, Page } from '@playwright/test';

export function phaseTable(page: Page): Locator {
  return page.getByRole('table', { name: 'Phases' });
}

/** Types over a field of the incident, and leaves it. */
export async function enter(page: Page, label: string, value: string): Promise<void> {
  const field = page.getByRole('textbox', { name: label, exact: true });
  await field.fill(value);
  await field.blur();
}

/** Each row of the table of phases, as it reads. */
export function phaseRows(page: Page): Promise<string[]> {
  return phaseTable(page)
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('input, span')]
          .map((cell) => (cell instanceof HTMLInputElement ? cell.value : cell.textContent))
          .join(' | '),
      ),
    );
}
