<!-- Whichever window the breaker is counting in. -->
<script lang="ts">
  import type { GenerationView, ThrottleView, WindowView } from '../breaker/windows/view';
  import { formatDuration } from '../i18n/format';
  import { pictureText } from './text';
  import { tr } from '../i18n/language.svelte';
  import { type BreakerFrame, type Frame } from '../sim/frame';
  import { movesFreely } from './motion';
  import OwnPicture from './OwnPicture.svelte';
  import Panel from './Panel.svelte';
  import { flightsOf, isCalm, landingOf } from './results';
  import RingBuffer from './window/RingBuffer.svelte';
  import { windowText } from './window/text';

  interface Props {
    frame: Frame;
    breaker: BreakerFrame;
    onflip?: (slot: number) => void;
  }
  let { frame, breaker, onflip }: Props = $props();

  const text = $derived(tr(pictureText));
  const words = $derived(tr(windowText));
  const hasOwn = (view: WindowView | null): view is GenerationView | ThrottleView =>
    view?.kind === 'generation' || view?.kind === 'throttle';
  const window = $derived(hasOwn(breaker.window) ? null : breaker.window);
  const isAnimated = $derived(movesFreely() && isCalm(frame));

  const heading = $derived.by(() => {
    if (!window) return { title: words.none };
    if (window.kind === 'ring') {
      const isProbing =
        breaker.state === 'HALF_OPEN' ||
        (breaker.state === 'OPEN' && breaker.lastMove?.from === 'HALF_OPEN');
      return {
        title: isProbing ? words.probeRing : words.ring,
        note: words.lastCalls(window.marks.length),
      };
    }
    if (window.kind === 'leap') {
      return window.slots.length > 1
        ? { title: words.leap, badge: text.teaching }
        : { title: words.leap, note: words.oneBucket(formatDuration(window.lengthMs)) };
    }
    const { style, lengthMs, buckets } = window;
    if (style === 'fixed' || style === 'allTime')
      return { title: words[style], badge: text.teaching };
    const counted = buckets.length - (style === 'snapshot' ? 1 : 0);
    return { title: words[style], note: words.last(formatDuration(counted * lengthMs)) };
  });
  const label = $derived.by(() => {
    const { calls = 0, failed = 0, slow = 0 } = window?.totals ?? {};
    return words.describe(heading.title, calls, failed, slow);
  });

  const flights = $derived(isAnimated ? flightsOf(frame, breaker) : []);
  const ageMs = $derived((isAnimated ? landingOf(frame, breaker) : null)?.ageMs ?? Infinity);
</script>

<OwnPicture part="window" {frame} {breaker}>
  <Panel {...heading}>
    {#if !window}
      <p class="muted">{words.notRecording}</p>
    {:else if window.kind === 'ring'}
      <RingBuffer
        ring={window}
        {label}
        {flights}
        {ageMs}
        {onflip}
        isFilling={breaker.state !== 'OPEN'}
      />
    {:else}
      {#await import('./window/BucketPicture.svelte')}
        <p></p>
      {:then { default: BucketPicture }}
        <BucketPicture
          view={window}
          {frame}
          {label}
          {flights}
          {ageMs}
          countsSlow={breaker.readings[0].measure === 'slowRate'}
        />
      {:catch}
        <p class="muted">{label}</p>
      {/await}
    {/if}
  </Panel>
</OwnPicture>

<style>
  p {
    display: grid;
    flex: 1 1 var(--drawing-height, 13.5rem);
    place-items: center;
    text-align: center;
  }
</style>
