/** Both ends of a program's standard error: Java names the cause first, and Python last. */

const CHARACTERS_KEPT = 8000;
const LINES_AT_EACH_END = 12;

function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim() !== '');
}

export class ErrorOutput {
  private start = '';
  private end = '';

  add(text: string): void {
    this.start = (this.start + text).slice(0, CHARACTERS_KEPT);
    this.end = (this.end + text).slice(-CHARACTERS_KEPT);
  }

  /** A line of "…" stands for the middle of a long output. */
  lines(): string[] {
    const first = linesOf(this.start);
    const isWhole = this.start.length < CHARACTERS_KEPT && first.length <= 2 * LINES_AT_EACH_END;
    if (isWhole) return first;
    const last = linesOf(this.end).slice(-LINES_AT_EACH_END);
    return [...first.slice(0, LINES_AT_EACH_END), '…', ...last];
  }
}
