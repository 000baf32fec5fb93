/** All motion derives from the time, so it scrubs. */
import { easeCubicInOut } from 'd3-ease';
import { MediaQuery } from 'svelte/reactivity';

/**
 * What follows a result, in turn, as milliseconds since it was counted.
 * The last ends before the clock pauses on a call sent by hand.
 */
export const BEATS = {
  drop: [0, 160],
  tick: [160, 230],
  fill: [230, 300],
  lift: [300, 350],
  rate: [350, 440],
} as const;
export const AT_REST_MS = BEATS.rate[1];

/** How far `t` is through a span, from 0 to 1. */
export function progress(t: number, from: number, durationMs: number): number {
  return Math.max(0, Math.min(1, (t - from) / durationMs));
}

/** Like `progress`, but it starts and stops gently. */
export function eased(t: number, from: number, durationMs: number): number {
  return easeCubicInOut(progress(t, from, durationMs));
}

export function beat(name: keyof typeof BEATS, ageMs: number): number {
  const [from, to] = BEATS[name];
  return eased(ageMs, from, to - from);
}

/** The scale of a total, which swells once as it ticks. */
export function tickScale(ageMs: number): number {
  return 1 + 0.18 * (1 - Math.abs(2 * beat('tick', ageMs) - 1));
}

/** Not d3-interpolate, which would bring 4 kB of d3-color to the first screen. */
export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

const prefersReducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

export function movesFreely(): boolean {
  return !prefersReducedMotion.current;
}
