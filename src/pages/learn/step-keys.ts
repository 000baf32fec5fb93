const DIRECTIONS: Record<string, 'back' | 'next' | undefined> = {
  ArrowLeft: 'back',
  PageUp: 'back',
  ArrowRight: 'next',
  PageDown: 'next',
};

const KEY_USERS = 'dialog, input, select, textarea, [role=slider]';

/** A page key first scrolls the part of the step that has the focus, as far as that goes. */
function scrollsFurther(target: Element, key: string): boolean {
  const part = target.closest('section[tabindex]');
  if (!part) return false;
  if (key === 'PageUp') return part.scrollTop > 0;
  return key === 'PageDown' && part.scrollHeight - part.clientHeight - part.scrollTop > 1;
}

/** Where a key press leads, unless the focused control or the browser has a use for it. */
export function stepOfKey(event: KeyboardEvent): 'back' | 'next' | undefined {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return undefined;
  }
  const { target, key } = event;
  const isTaken =
    target instanceof Element && (target.closest(KEY_USERS) || scrollsFurther(target, key));
  return isTaken ? undefined : DIRECTIONS[key];
}
