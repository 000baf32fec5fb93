<!-- The wires from the caller to one service, with the switch, the guards' posts and the calls. -->
<script lang="ts">
  import { least } from 'd3-array';
  import { pictureText } from '../text';
  import { flowText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { canBeFailed, type Call } from '../../sim/call';
  import { breakerOf, type Frame } from '../../sim/frame';
  import { inFlight } from '../../sim/totals';
  import MarkShape from '../MarkShape.svelte';
  import { between, movesFreely } from '../motion';

  import { dotsOf, PARKING_SPACES, type Dot, type Wires } from './dots';
  import Switch from './Switch.svelte';
  import DotCanvas from './DotCanvas.svelte';

  interface Props {
    frame: Frame;
    liveFrame: Frame;
    dependency: number;
    name: string;
    height: number;
    onfail?: (call: Call) => void;
  }
  let { frame, liveFrame, dependency, name, height, onfail }: Props = $props();

  const MOST_SVG_DOTS = 60;
  const CROWD_DOT_PX = 9;
  const REACH_PX = 22;
  const NARROW_PX = 260;

  let width = $state(0);
  let pointer = $state.raw<{ x: number; y: number } | null>(null);
  let touched: Call | undefined;

  const text = $derived(tr(flowText));
  const breaker = $derived(breakerOf(frame, dependency));
  const hasBreaker = $derived(breaker !== null);
  const { guards } = $derived(frame.dependencies[dependency].spec);
  const wires = $derived.by((): Wires => {
    const half = hasBreaker ? Math.max(46, Math.min(68, width * 0.1)) : 0;
    const middle = width * (width < NARROW_PX ? 0.48 : 0.45);
    const [switchLeft, switchRight] = [middle - half, middle + half];
    const isAtEntry = guards.rateLimiter?.placement === 'entry';
    return {
      width,
      outY: Math.round(height * (height < 64 ? 0.3 : 0.34)),
      backY: Math.round(height * 0.76),
      switchLeft,
      switchRight,
      limiterX: isAtEntry ? Math.min(40, switchLeft / 2) : between(switchRight, width, 0.28),
      bulkheadX: between(switchRight, width, 0.6),
    };
  });
  const posts = $derived([
    ...(guards.rateLimiter ? [{ x: wires.limiterX, label: text.posts.rateLimiter }] : []),
    ...(guards.bulkhead ? [{ x: wires.bulkheadX, label: text.posts.bulkhead }] : []),
  ]);
  const sharedName = $derived.by(() => {
    const users = frame.dependencies.filter((_, index) => breakerOf(frame, index) === breaker);
    return breaker && users.length > 1
      ? [
          text.shared,
          ...(width > 400 && breaker.spec.name.length <= 12 ? [breaker.spec.name] : []),
        ].join(' · ')
      : undefined;
  });

  const dots = $derived(dotsOf(liveFrame, dependency, wires, movesFreely()));
  const isCrowd = $derived(dots.length > MOST_SVG_DOTS);
  const usesCanvas = $derived(isCrowd || frame.savesEffort);
  const dotSize = $derived(width < 400 ? 14 : 19);
  /** The calls that wait at the service, once there are too many to count by eye. */
  const parked = $derived.by(() => {
    const { hung, working, totals } = frame.dependencies[dependency];
    const isCrowded = dots.filter(({ isParked }) => isParked).length > PARKING_SPACES;
    return isCrowded ? Math.min(hung + working, inFlight(totals)) : 0;
  });
  const target = $derived(pointer && onfail ? nearestCall(pointer) : undefined);

  function nearestCall({ x, y }: { x: number; y: number }): Dot | undefined {
    const distance = (dot: Dot): number => Math.hypot(dot.x - x, dot.y - y);
    const near = dots.filter(
      (dot) =>
        dot.call && canBeFailed(dot.call) && dot.kind !== 'failure' && distance(dot) < REACH_PX,
    );
    return least(near, distance);
  }

  function point(event: PointerEvent & { currentTarget: Element }): void {
    const box = event.currentTarget.getBoundingClientRect();
    const zoom = box.width / width;
    pointer = { x: (event.clientX - box.left) / zoom, y: (event.clientY - box.top) / zoom };
  }

  /** A touch may be the start of a scroll, so it fails its call only once it has lifted. */
  function press(event: PointerEvent & { currentTarget: Element }): void {
    point(event);
    const call = target?.call;
    if (event.pointerType !== 'mouse') touched = call;
    else if (call && event.button === 0) onfail?.(call);
  }

  function lift(): void {
    if (touched) onfail?.(touched);
    touched = undefined;
  }
</script>

<!-- The call is taken on pointer down, before it can move away. The key X does the same. -->
<div
  role="img"
  aria-label={text.describeFlow(name, inFlight(frame.dependencies[dependency].totals))}
  class={{ clickable: target }}
  style:height="{height}px"
  bind:clientWidth={width}
  onpointermove={point}
  onpointerleave={() => (pointer = null)}
  onpointerdown={press}
  onpointerup={lift}
  onpointercancel={() => (touched = undefined)}
>
  {#if width > 0}
    <svg class="laid-out-alone" {width} {height} viewBox="0 0 {width} {height}">
      <path d="M0 {wires.outY}H{width}" stroke="var(--line-strong)" stroke-width="2" />
      <path d="M0 {wires.backY}H{width}" stroke="var(--line)" stroke-width="2" />
      {#each posts as { x, label }, index (index)}
        <path
          d="M{x} {Math.max(14, wires.outY - 11)}V{wires.outY + 11}"
          stroke="var(--ink)"
          stroke-width="4"
          stroke-linecap="round"
        />
        {#if width > 340}<text {x} y={Math.max(9, wires.outY - 15)} font-size="12">
            {label}
          </text>{/if}
      {/each}
      {#if breaker}
        <Switch {breaker} t={liveFrame.t} {wires} {height} caption={sharedName} />
      {:else}
        <text
          x={guards.bulkhead && width < NARROW_PX ? wires.switchLeft / 2 : wires.switchLeft}
          y={height < 64 ? (wires.outY + wires.backY) / 2 + 4 : wires.outY - 12}
          font-size="12"
        >
          {tr(pictureText).noBreaker}
        </text>
      {/if}
      {#each usesCanvas ? [] : dots as { kind, x, y, opacity }, index (index)}
        <MarkShape {kind} {x} {y} {opacity} size={dotSize} />
      {/each}
      {#if parked > PARKING_SPACES}
        <text
          x={width - 4}
          y="11"
          text-anchor="end"
          font-size="12"
          fill="var(--ink)"
          stroke="var(--card)"
          stroke-width="4"
          paint-order="stroke"
        >
          {width < NARROW_PX ? `×${parked}` : text.parked(parked)}
        </text>
      {/if}
      {#if target}
        <circle
          cx={target.x}
          cy={target.y}
          r="14"
          fill="none"
          stroke="var(--focus)"
          stroke-width="2"
        />
      {/if}
    </svg>
    {#if usesCanvas}
      <DotCanvas {dots} {width} {height} {isCrowd} size={isCrowd ? CROWD_DOT_PX : dotSize} />
    {/if}
    {#if target?.call}
      <span class="tip" style:left="{target.x}px" style:top="{target.y}px">
        {text.clickToFail(target.call.id.number)}
      </span>
    {/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    contain: layout size;
    zoom: var(--picture-zoom, 1);
  }

  .clickable {
    cursor: pointer;
  }

  svg {
    fill: var(--muted);
    text-anchor: middle;
    user-select: none;
  }

  .tip {
    position: absolute;
    z-index: 1;
    padding: 0.1rem 0.6rem;
    border-radius: 6px;
    background: var(--ink);
    color: var(--on-fill);
    font-size: 0.86rem;
    pointer-events: none;
    transform: translate(-50%, calc(-100% - 16px));
    white-space: nowrap;
  }
</style>
