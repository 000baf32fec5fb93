<!-- One service, the wire to it, the switch if it has one, and the calls on their way. -->
<script lang="ts">
  import { language, tr } from '../../../i18n/language.svelte';
  import { displayName } from '../../../i18n/names';
  import { breakerOf, isFull, type Frame } from '../../../sim/frame';
  import { STATE_COLOURS } from '../../../viz/kinds';
  import MarkShape from '../../../viz/MarkShape.svelte';
  import { movesFreely, progress } from '../../../viz/motion';
  import { shopText } from './text';
  import { SWITCH, travellersOf } from './travellers';

  interface Props {
    frame: Frame;
    dependency: number;
    /** Where the wire leaves the shop. */
    left: number;
    fromY: number;
    /** The service's right edge and middle. */
    right: number;
    y: number;
  }
  let { frame, dependency, left, fromY, right, y }: Props = $props();

  const BOX = { width: 118, height: 46 };
  const MOST_QUEUED = 4;
  const SWING_MS = 250;
  const ANGLES: Record<string, number> = { CLOSED: 0, HALF_OPEN: -14, OPEN: -34 };

  const words = $derived(tr(shopText));
  const { spec, health } = $derived(frame.dependencies[dependency]);
  const isWell = $derived(health === 'healthy');
  const breaker = $derived(breakerOf(frame, dependency));
  const end = $derived(right - BOX.width);
  const travellers = $derived(travellersOf(frame, dependency));
  const moving = $derived(travellers.filter(({ along, isReturning }) => along < 1 || isReturning));
  const queued = $derived(travellers.filter((each) => !moving.includes(each)));
  const stuck = $derived(
    isWell ? 0 : (frame.threads?.owners.filter((owner) => owner === dependency).length ?? 0),
  );

  /** Other services' calls hold every thread, so none reaches this one. */
  const isStarved = $derived(
    isWell && isFull(frame.threads) && !frame.threads?.owners.includes(dependency),
  );

  const angle = $derived.by(() => {
    if (!breaker?.lastMove) return 0;
    const swung = movesFreely() ? progress(frame.t, breaker.since, SWING_MS) : 1;
    return ANGLES[breaker.lastMove.from] * (1 - swung) + ANGLES[breaker.state] * swung;
  });

  const xAt = (along: number): number => left + (end - left) * along;

  /** The wire has levelled out by the time that it reaches the switch. */
  function yAt(along: number): number {
    const share = Math.min(1, along / SWITCH.from);
    return fromY + (y - fromY) * share * share * (3 - 2 * share);
  }

  const wire = $derived.by(() => {
    const bend = `C${xAt(SWITCH.from / 3)} ${fromY} ${xAt((2 * SWITCH.from) / 3)} ${y} ${xAt(SWITCH.from)} ${y}`;
    return `M${left} ${fromY}${bend}${breaker ? `M${xAt(SWITCH.to)} ${y}` : ''}H${end}`;
  });
</script>

<path
  d={wire}
  fill="none"
  stroke={stuck > 3 ? 'var(--failure)' : 'var(--line-strong)'}
  stroke-width={1.5 + Math.min(2, stuck / 8)}
/>

{#if breaker}
  {const colour = $derived(STATE_COLOURS[breaker.state])}
  {const length = $derived(xAt(SWITCH.to) - xAt(SWITCH.from))}
  <g transform="translate({xAt(SWITCH.from)} {y})" fill={colour}>
    <path
      d="M0 0H{length}"
      transform="rotate({angle})"
      stroke={colour}
      stroke-width="3.5"
      stroke-linecap="round"
    />
    <circle r="3.5" />
    <circle cx={length} r="3.5" />
    <text x={length / 2} y="26" font-weight="700">{breaker.state}</text>
    {#if frame.threads}<text x={length / 2} y="40">{words.switch[breaker.state]}</text>{/if}
  </g>
{/if}

{#each moving as { kind, along, isReturning }, index (index)}
  <!-- With reduced motion a call rests at one place on each leg. -->
  {const at = $derived(movesFreely() ? along : isReturning ? 0.15 : 0.27)}
  <MarkShape {kind} x={xAt(at)} y={yAt(at) + (isReturning ? 6 : -4)} size={13} />
{/each}
{#each queued.slice(0, MOST_QUEUED) as { kind }, place (place)}
  <MarkShape {kind} x={end - 7 - 7 * place} y={y - 4} size={13} />
{/each}
{#if stuck > 0 && breaker?.state !== 'OPEN'}
  <text x={end - 4} y={y - 16} text-anchor="end">{words.waiting(stuck)}</text>
{/if}

<g transform="translate({end + BOX.width / 2} {y})">
  <rect
    x={-BOX.width / 2}
    y={-BOX.height / 2}
    width={BOX.width}
    height={BOX.height}
    rx="9"
    fill={isWell ? 'var(--card)' : 'var(--failure-soft)'}
    stroke={isWell ? 'var(--line-strong)' : 'var(--failure)'}
  />
  <text y="-3" font-weight="700" fill="var(--series-{dependency})">
    {displayName(spec.name, language.current)}
  </text>
  <text y="14" fill={isWell && !isStarved ? 'var(--success)' : 'var(--failure)'}>
    {isStarved ? words.starved : words.health[health]}
  </text>
</g>
