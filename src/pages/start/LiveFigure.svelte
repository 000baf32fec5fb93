<!-- One figure, running while it is in view. Its parts go into the grid areas of `Story`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { DAY_MS } from '../../breaker/setting';
  import { tr } from '../../i18n/language.svelte';
  import { Clock } from '../../player/clock';
  import { Kept } from '../../player/kept.svelte';
  import { movesFreely } from '../../viz/motion';
  import Rich from '../../viz/Rich.svelte';
  import { singleClick } from '../controls/repeat-clicks';
  import type { ChapterId } from './chapters';
  import { EndlessRun } from './figures/endless-run';
  import { afterPress, scenarioAfter, untouched, type Progress } from './figures/figure';
  import { FIGURES } from './figures/figures';
  import FigurePicture from './picture/FigurePicture.svelte';
  import { isScrolling } from './scrolling';
  import { startText } from './text';

  let { id }: { id: ChapterId } = $props();

  const name = untrack(() => id);
  const figure = FIGURES[name];
  const time = v.pipe(v.number(), v.minValue(0), v.maxValue(DAY_MS));
  const pressSchema = v.object({
    button: v.picklist(Object.keys(figure.buttons)),
    at: v.pipe(time, v.integer()),
  });
  const kept = new Kept<Progress>(
    `start/${name}`,
    v.object({ presses: v.array(pressSchema), t: time }),
    untouched(figure),
  );

  const { presses, t } = $derived(kept.current);
  const last = $derived(presses.at(-1)?.button);
  const run = $derived(new EndlessRun(scenarioAfter(figure, presses)));
  const { frame, samples } = $derived({ frame: run.advanceTo(t), samples: run.samples });
  const caption = $derived(tr(figure.caption(frame, last)));
  const isUnfolding = $derived(figure.isUnfolding?.(frame, last) ?? false);
  const offered = $derived(figure.offers(last));

  let picture: HTMLElement;
  let buttons: HTMLElement;

  function tick(elapsedMs: number): void {
    if (isScrolling()) return;
    kept.current = t + elapsedMs < DAY_MS ? { presses, t: t + elapsedMs } : untouched(figure);
  }

  function runWhileInView(element: HTMLElement): () => void {
    const clock = new Clock(tick);
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting) clock.start();
      else clock.stop();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      clock.stop();
    };
  }

  function show(progress: Progress): void {
    kept.current = progress;
    // On a low screen, showing the picture would take the button from under the finger.
    const height = buttons.getBoundingClientRect().bottom - picture.getBoundingClientRect().top;
    const { scrollPaddingBottom } = getComputedStyle(document.documentElement);
    const { scrollMarginTop } = getComputedStyle(picture);
    const bars = parseFloat(scrollMarginTop) + parseFloat(scrollPaddingBottom);
    if (height > innerHeight - bars) return;
    picture.scrollIntoView({ block: 'nearest', behavior: movesFreely() ? 'smooth' : 'auto' });
  }

  function press(button: string): void {
    if (isUnfolding) return;
    const act = (): void => show(afterPress(figure, kept.current, button));
    // A button that turns into another must not be pressed by the rest of a double click.
    if (figure.offers(button).includes(button)) act();
    else singleClick(act)();
  }

  function startOver(): void {
    buttons.querySelector('button')?.focus({ preventScroll: true });
    show(untouched(figure));
  }
</script>

<div class="picture" bind:this={picture} {@attach runWhileInView}>
  <div class="laid-out-alone"><FigurePicture kind={figure.picture} {frame} {samples} /></div>
</div>

<!-- A figure that nobody has touched is not read out. -->
<p class="caption" role="status" aria-live={last ? 'polite' : 'off'}><Rich text={caption} /></p>

<div class="buttons" bind:this={buttons}>
  <!-- Keyed by place, so that the focus stays when one button gives way to the next. -->
  {#each offered as button, place (place)}
    {const { label, tone } = $derived(figure.buttons[button])}
    <button
      class={['button', tone && ['primary', tone]]}
      aria-disabled={isUnfolding}
      aria-current={offered.length > 1 && button === last}
      onclick={() => press(button)}
    >
      {tr(label)}
    </button>
  {/each}
</div>

{#if last}
  <button class="button quiet again" onclick={singleClick(startOver)}>
    {tr(startText).startOver}
  </button>
{/if}

<style>
  .picture {
    position: relative;
    grid-area: picture;
    scroll-margin-top: calc(var(--strip-height) + 4px);
  }

  .caption {
    grid-area: caption;
    align-self: center;
    padding-left: 0.7em;
    border-left: 3px solid var(--line-strong);
    font-size: 0.93em;
    line-height: 1.4;
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    gap: 0.5rem;
  }

  .buttons button {
    padding: 0 1.2rem;
    font-size: 1.1rem;
    font-weight: 600;
    line-height: 1.15;
    user-select: none;
  }

  .buttons .failure {
    border-color: var(--failure);
    background: var(--failure);
  }

  .buttons .success {
    border-color: var(--success);
    background: var(--success);
  }

  [aria-current='true'] {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.45;
  }

  .again {
    grid-area: again;
    place-self: center end;
    padding-inline: 0.5rem;
    font-size: 1rem;
    white-space: nowrap;
  }

  @media (--phone) {
    .caption {
      font-size: 14.5px;
    }

    .buttons button {
      flex: auto;
      padding: 0 0.4rem;
      font-size: 1.05rem;
    }
  }
</style>
