<!-- The state, and one sentence on what just happened and why. -->
<script lang="ts">
  import { formatClock } from '../i18n/format';
  import { narrate } from '../i18n/narration';
  import { pictureText } from './text';
  import { language, tr } from '../i18n/language.svelte';
  import { breakerOf, type Frame } from '../sim/frame';
  import BreakerBadge from './BreakerBadge.svelte';
  import Rich from './Rich.svelte';
  import { hasStates, standingColour } from './standing';
  import { labelWidth } from './label-width';

  interface Props {
    frame: Frame;
    dependency: number;
    paused: boolean;
    hints: boolean;
    /** At high speed a screen reader could not keep up even with the state changes. */
    announces: boolean;
    /** Off where something else on the page is the "Breaker state". */
    showsState?: boolean;
    /** Keeps to four lines of a phone. */
    compact?: boolean;
  }
  let {
    frame,
    dependency,
    paused,
    hints,
    announces,
    showsState = true,
    compact = false,
  }: Props = $props();

  /** A sentence of more ems than this is set smaller, so that its box need not grow. */
  const LONG_SENTENCE = 110;

  const text = $derived(tr(pictureText));
  const breaker = $derived(breakerOf(frame, dependency));
  // A chance of dropping changes with every call, which is too often to read out.
  const isReadOut = $derived(announces && (!breaker || hasStates(breaker)));
  const { markup, at } = $derived(narrate(frame, dependency, language.current, { paused, hints }));
  const isLong = $derived(labelWidth(markup, 1) > LONG_SENTENCE);
</script>

<div
  class={['sentence', { compact, long: isLong }]}
  style:border-left-color={breaker && standingColour(breaker)}
>
  {#if showsState}<div
      class="state"
      role="status"
      aria-label={text.breakerState}
      aria-live={isReadOut ? 'polite' : 'off'}
    >
      {#if breaker}<BreakerBadge {breaker} />{:else}<span class="note">{text.noBreaker}</span>{/if}
    </div>{/if}
  <p aria-live={paused ? 'polite' : 'off'} aria-atomic="true"><Rich text={markup} /></p>
  {#if at !== null}<span class="note when">{formatClock(at)}</span>{/if}
</div>

<style>
  .sentence {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    min-height: 3.6rem;
    padding: 0 1rem 0 0.8rem;
    border: 1px solid var(--line);
    border-left-width: 4px;
    border-radius: var(--radius);
    background: var(--card);
  }

  .state {
    flex: none;
    min-width: 6.4rem;
    text-align: center;
  }

  p {
    flex: auto;
    min-width: 0;
    font-size: 1.03rem;
    line-height: 1.35;
  }

  .long:not(.compact) p {
    font-size: 0.93rem;
    line-height: 1.2;
  }

  .when {
    flex: none;
    font-variant-numeric: tabular-nums;
  }

  @media (--phone) {
    .sentence {
      display: block;
      min-height: 5.9rem;
      padding: 0.35rem 0.6rem;
    }

    .state {
      display: inline;
      margin-right: 0.3rem;
    }

    p {
      display: inline;
      font-size: 0.95rem;
    }

    .when {
      display: none;
    }
  }

  .compact {
    align-content: center;
    height: 74px;
    min-height: 0;
    padding: 3px 6px 3px 8px;
    contain: size layout;
    overflow-y: auto;
    font-size: 13px;
    line-height: 16.5px;
  }

  .compact.long {
    font-size: 12px;
  }

  .compact p {
    font-size: inherit;
    line-height: inherit;
  }

  @media (min-height: 760px) {
    .compact {
      height: 100px;
      font-size: 14.5px;
      line-height: 18.4px;
    }

    .compact.long {
      font-size: 13.5px;
    }
  }
</style>
