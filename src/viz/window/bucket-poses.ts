/** Where the moving parts of the bucket pictures are, in pixels. */
import { max, nice } from 'd3-array';
import { easeQuadIn, easeQuadOut } from 'd3-ease';
import { AT_REST_MS, between, eased } from '../motion';
import type { Point } from './ring-geometry';

const LETTER_PX = 6.2;
const LEAST_LABEL_PX = 44;
const SLIDE_MS = 240;
/** The clock pauses a frame or two after a sent call has come to rest. */
const PAUSED_BY_MS = AT_REST_MS + 80;

/**
 * How far the buckets have slid. The slide ends on the tick, so a frame paused there is at rest.
 * It waits for the pause that follows a call sent by hand, whose last event was at `byHandAt`.
 */
export function slideAt(t: number, tickAt: number, lengthMs: number, byHandAt = -Infinity): number {
  const usualStart = tickAt - Math.min(SLIDE_MS, lengthMs / 3);
  const pausesFirst = byHandAt + AT_REST_MS < tickAt;
  const pauseAt = pausesFirst ? Math.min(byHandAt + PAUSED_BY_MS, tickAt - 1) : -Infinity;
  const start = Math.max(usualStart, pauseAt);
  return eased(t, start, tickAt - start);
}

/** The calls that a bar of full height would hold. It is round, so bars grow and rarely rescale. */
export function fullBar(bars: readonly { calls: number }[]): number {
  const most = max(bars, ({ calls }) => calls) ?? 0;
  return nice(0, Math.max(4, most), 3)[1];
}

/** A result comes in from the left at the height `fromY`, and falls onto its bar. */
export function fallingOnto(top: Point, fromY: number, share: number): Point {
  return {
    x: between(Math.max(10, top.x - 32), top.x, easeQuadOut(share)),
    y: between(fromY, top.y, easeQuadIn(share)),
  };
}

/** How many bars apart the times must stand. The last one may be moved in from the edge. */
export function barsPerLabel(longest: string, step: number): number {
  const width = longest.length * LETTER_PX;
  const movedIn = Math.max(0, (width - step) / 2);
  return Math.ceil(Math.max(LEAST_LABEL_PX, width + movedIn + LETTER_PX) / step);
}

/** Whether text of 12 px is likely to fit a width. A Chinese character is a square. */
export function fits(text: string, width: number): boolean {
  const squares = text.match(/[\u3000-\uffef]/g)?.length ?? 0;
  return squares * 12 + (text.length - squares) * LETTER_PX <= width;
}
