/** Numbers as both languages write them. */

export function formatNumber(value: number, decimals = 1): string {
  const rounded = Number(value.toFixed(decimals));
  return Math.abs(rounded) >= 10_000 ? rounded.toLocaleString('en-US') : String(rounded);
}

/** Two significant digits below 10, and whole numbers above. */
export function roughly(value: number): string {
  return value < 10 ? String(Number(value.toPrecision(2))) : formatNumber(value, 0);
}

/** An English count with its noun: "1 call", "2 calls". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatPercent(value: number, decimals = 1): string {
  return `${formatNumber(value, decimals)}%`;
}

export function formatDuration(ms: number): string {
  if (ms > 0 && ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${formatNumber(ms / 1000, 2)} s`;
  if (ms < 7_200_000) return `${formatNumber(ms / 60_000, 2)} min`;
  return `${formatNumber(ms / 3_600_000, 2)} h`;
}

/** A moment of a run, at a steady width. */
export function formatClock(ms: number, decimals = 1): string {
  return `${(ms / 1000).toFixed(decimals)} s`;
}

/** Time that is left. It ticks in tenths of a second, unless it has minutes to go. */
export function formatCountdown(ms: number): string {
  return ms < 120_000 ? formatClock(ms) : formatDuration(ms);
}
