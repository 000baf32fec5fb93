/**
 * Pressing a button takes the focus from a field, which only then refuses what was typed. That
 * click is dropped, or it would leave the page with the old value and the refusal unread.
 */

let isRefused = false;

export function dropClickOfThisPress(): void {
  isRefused = true;
}

function dropIfRefused(event: MouseEvent): void {
  const isByKeyboard = event.detail === 0;
  if (!isRefused || isByKeyboard) return;
  isRefused = false;
  event.preventDefault();
  event.stopPropagation();
}

// This comes before the field loses the focus, so a refusal that was already on show stops nothing.
addEventListener('mousedown', () => (isRefused = false), true);
addEventListener('click', dropIfRefused, true);
