<!-- The breaker as a switch on the wire, inside the track's SVG. -->
<script lang="ts">
  import { dropChanceOf } from '../../breaker/breaker';
  import { profileOf } from '../../breaker/libraries';
  import type { State } from '../../breaker/states';
  import { pictureText } from '../text';
  import { language, tr } from '../../i18n/language.svelte';
  import type { BreakerFrame } from '../../sim/frame';
  import { between, movesFreely, progress } from '../motion';
  import { chanceText, standingColour, standingName } from '../standing';
  import type { Wires } from './dots';

  interface Props {
    breaker: BreakerFrame;
    t: number;
    wires: Wires;
    height: number;
    /** Replaces the state's meaning beneath its name. */
    caption?: string;
  }
  let { breaker, t, wires, height, caption }: Props = $props();

  const SWING_MS = 200;
  const DEGREES: Partial<Record<State, number>> = { OPEN: 27, FORCED_OPEN: 27, HALF_OPEN: 11 };

  const { switchLeft: left, switchRight: right, outY } = $derived(wires);
  const width = $derived(right - left);
  const colour = $derived(standingColour(breaker));
  const chance = $derived(dropChanceOf(breaker.readings));
  const reach = $derived(Math.min(22, width * 0.2));
  const middle = $derived(left + width / 2);
  const captionY = $derived(Math.min(height - 6, height * 0.89));
  const isNarrow = $derived(width < 110);
  const hasCaption = $derived(height > 50);
  const isForcedOpen = $derived(profileOf(breaker.spec).forced?.open.value);
  const degrees = $derived.by(() => {
    const { state, lastMove } = breaker;
    if (chance !== null) return between(0, DEGREES.OPEN ?? 0, chance / 100);
    if (isForcedOpen) return DEGREES.OPEN;
    // The swing starts well along, so that a frame paused on the change already shows it.
    const share =
      lastMove && movesFreely() ? between(0.6, 1, progress(t, lastMove.t, SWING_MS)) : 1;
    return between(DEGREES[lastMove?.from ?? state] ?? 0, DEGREES[state] ?? 0, share);
  });
</script>

<rect x={left} y="1" {width} height={height - 2} rx="10" fill="var(--card)" />
<g stroke={colour} stroke-width="3" stroke-linecap="round">
  <rect
    x={left}
    y="1"
    {width}
    height={height - 2}
    rx="10"
    fill={colour}
    fill-opacity="0.09"
    stroke-width="2"
  />
  <path d="M{left} {outY}H{middle - reach}M{middle + reach} {outY}H{right}" />
  <path
    d="M0 0H{2 * reach}"
    transform="translate({middle - reach} {outY}) rotate({-(degrees ?? 0)})"
  />
  <circle cx={middle - reach} cy={outY} r="4.5" fill="var(--card)" stroke-width="2.5" />
  <circle cx={middle + reach} cy={outY} r="4.5" fill="var(--card)" stroke-width="2.5" />
</g>
<text
  x={middle}
  y={hasCaption ? captionY - 14 : captionY}
  fill={colour}
  font-weight="700"
  font-size={isNarrow || height < 64 ? 12 : 14}
  letter-spacing={breaker.state.length > 9 && isNarrow ? -0.7 : undefined}
>
  {standingName(breaker, language.current)}
</text>
{#if hasCaption}
  <text x={middle} y={captionY} font-size="12">
    {caption ?? (chance === null ? tr(pictureText).states[breaker.state] : tr(chanceText).caption)}
  </text>
{/if}
