/**
 * Keeps a task's reply in view while its buttons are still being pressed. Scrolling down to it would
 * move them, so with too little room beneath it goes above, and the earlier words scroll away.
 */
export function keepInView(reply: HTMLElement): () => void {
  const words = reply.closest('.words') as HTMLElement;
  const task = reply.parentElement as HTMLElement;
  const goal = task.firstElementChild as HTMLElement;
  const topOf = (element: HTMLElement): number => element.getBoundingClientRect().top;
  let scrolled = 0;

  function fitsBetterAbove(): boolean {
    const roomBeneath = words.getBoundingClientRect().bottom - topOf(reply);
    const roomAbove = topOf(goal) - topOf(words);
    return roomBeneath < Math.min(reply.offsetHeight, roomAbove);
  }

  function place(): void {
    if (!reply.style.order && !fitsBetterAbove()) return;
    const scrollWithout = words.scrollTop - scrolled;
    // It never shrinks, which would take away room that has been scrolled into.
    reply.style.cssText = `order: -1; min-height: ${reply.getBoundingClientRect().height}px`;
    // A box scrolls by whole pixels.
    const taken = topOf(goal) - topOf(reply);
    scrolled = Math.ceil(taken);
    reply.style.marginBottom = `${scrolled - taken}px`;
    // The words may end too soon to scroll that far.
    const scrollTop = scrollWithout + scrolled;
    task.style.marginBottom = '';
    const missing = scrollTop + words.clientHeight - words.scrollHeight;
    if (missing > 0) task.style.marginBottom = `${missing + 1}px`;
    words.scrollTop = scrollTop;
  }

  const observer = new ResizeObserver(place);
  observer.observe(reply);
  return () => {
    observer.disconnect();
    reply.style.cssText = '';
    task.style.marginBottom = '';
  };
}
