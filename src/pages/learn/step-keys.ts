const DIRECTIONS: Record<string, 'back' | 'next' | undefined> = {
  ArrowLeft: 'back',
  PageUp: 'back',
  ArrowRight: 'next',
  PageDown: 'next',
};

const KEY_USERS = 'dialog, [role=dialog], input, select, textarea, [role=slider]';

/** A page leaves this share of the last one in view. */
const PAGE_OVERLAP = 0.15;

/** Scrolls the focused part of the step, or else its words, and says whether there was more. */
export function turnsPage({ key, target }: KeyboardEvent): boolean {
  const focused = target instanceof Element ? target.closest('section[tabindex]') : null;
  const part = focused ?? document.querySelector('section.words');
  if (!part || !key.startsWith('Page')) return false;
  const before = part.scrollTop;
  part.scrollTop += (key === 'PageUp' ? -1 : 1) * part.clientHeight * (1 - PAGE_OVERLAP);
  return Math.abs(part.scrollTop - before) > 1;
}

/** Where a key press leads, unless the focused control or the browser has a use for it. */
export function stepOfKey(event: KeyboardEvent): 'back' | 'next' | undefined {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return undefined;
  }
  const isTaken = event.target instanceof Element && event.target.closest(KEY_USERS);
  return isTaken ? undefined : DIRECTIONS[event.key];
}
