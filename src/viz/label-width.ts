/** A guess at a label's width, which is enough to keep labels apart. */
export function labelWidth(label: string, fontPx: number): number {
  return [...label].reduce((sum, letter) => sum + (letter > '\u2e80' ? 1 : 0.66) * fontPx, 0);
}
