/** Colours for a heat map. Lightness alone carries the value, so no hue has to be told apart. */
import { extent } from 'd3-array';
import { interpolateLab, piecewise } from 'd3-interpolate';
import { scaleSymlog } from 'd3-scale';

export interface HeatCell {
  /** Infinity or null for a cell that has no place on the scale. */
  readonly value: number | null;
  readonly text: string;
  readonly spread: string;
  /** The whole of it in words, for a screen reader. */
  readonly label: string;
  readonly isCurrent: boolean;
}

export interface HeatAxis {
  readonly title: string;
  readonly labels: readonly string[];
}

const RAMPS = {
  orange: { light: ['#fff6ec', '#f79a4d', '#7f2704'], dark: ['#241f26', '#b0501a', '#ffd9b0'] },
  blue: { light: ['#f2f8ff', '#72b0de', '#0a3573'], dark: ['#1a2436', '#2c6cb5', '#cbe5ff'] },
  violet: { light: ['#f8f6ff', '#aca0e2', '#3c1f8a'], dark: ['#212139', '#6a58c9', '#e2dcff'] },
};

export type Hue = keyof typeof RAMPS;

export function rampOf(hue: Hue, isDark: boolean): (share: number) => string {
  return piecewise(interpolateLab, RAMPS[hue][isDark ? 'dark' : 'light']);
}

/** Black or white: on any colour, the better of the two has a contrast above 4.5. */
export function inkOn(rgb: string): string {
  const [red, green, blue] = (rgb.match(/\d+/g) as string[]).map(
    (channel) => ((Number(channel) / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000' : '#fff';
}

export function isOnScale(value: number | null): value is number {
  return value !== null && Number.isFinite(value);
}

/** From 0 to the largest value, by ratio, since one cell can be a thousand times another. */
export function shareScale(values: readonly (number | null)[]): (value: number) => number {
  const positive = values.filter(isOnScale).filter((value) => value > 0);
  const [smallest = 1, largest = 1] = extent(positive);
  return scaleSymlog()
    .constant(Math.max(smallest, largest / 100))
    .domain([0, largest]);
}
