/** Brings a part of an answer into view on a small screen, but never at the cost of the verdict. */
export function scrollToAnswer(part: HTMLElement): void {
  const verdict = part.closest('.words')?.querySelector('[data-answer]');
  for (const each of [part, verdict]) each?.scrollIntoView({ block: 'nearest' });
}
