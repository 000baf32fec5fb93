<!-- The three areas of a lesson's grid that change with the step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { lessonText } from './text';
  import { phone } from '../../viz/screen';
  import { tr } from '../../i18n/language.svelte';

  interface Props {
    title: string;
    words?: Snippet;
    picture?: Snippet;
    tools?: Snippet;
  }
  let { title, words, picture, tools }: Props = $props();

  const PAPER_WIDTH_PX = 680;
  let box: HTMLElement;

  /** No script measures the paper, so the picture is printed as the screen has it, only smaller. */
  function noteSize(): void {
    const { offsetWidth: width, offsetHeight: height } = box;
    const size = `--width: ${width}px; --height: ${height}px; --zoom: ${PAPER_WIDTH_PX / width}`;
    // A phone's picture is narrower than the paper, which has other parts.
    box.style.cssText = width > PAPER_WIDTH_PX && !phone.current ? size : '';
  }
</script>

<svelte:window onbeforeprint={noteSize} />

<!-- Both may scroll on a small screen, so the keyboard has to reach them. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="words" aria-labelledby="step-title" tabindex="0">
  <h2 id="step-title">{title}</h2>
  {@render words?.()}
</section>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="picture" aria-label={tr(lessonText).picture} tabindex="0" bind:this={box}>
  {@render picture?.()}
</section>
<div class="tools">{@render tools?.()}</div>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .words {
    grid-area: words;
    /* A task's reply moves the scroll itself. */
    overflow-anchor: none;
    gap: 0.7rem;
    padding: 0.2rem 1.2rem 0.7rem;
    border: solid var(--line);
    border-width: 0 1px;
    /* A shadow at the bottom, which the first layer covers once there is no more to scroll to. */
    background:
      linear-gradient(transparent, var(--card) 40%) bottom / 100% 36px no-repeat local,
      linear-gradient(transparent, var(--line-strong)) bottom / 100% 12px no-repeat,
      var(--card);
    font-size: clamp(1.05rem, 2.15vh, 1.3rem);
    line-height: 1.5;
  }

  h2 {
    font-size: 1.3em;
    line-height: 1.25;
  }

  .picture {
    grid-area: picture;
    gap: var(--gap);
    /* Room for the ring around the highlighted part. */
    margin: -3px;
    padding: 3px;
    border-radius: var(--radius);
  }

  /* The same shadow as under the words. Cards would cover a background, so it lies over them. */
  @supports (animation-timeline: scroll()) {
    .picture::after {
      position: sticky;
      bottom: -3px;
      flex: 0 0 12px;
      margin-top: calc(-12px - var(--gap));
      background: linear-gradient(transparent, var(--line-strong));
      content: '';
      opacity: 0;
      pointer-events: none;
      animation: more-below linear;
      animation-timeline: scroll();
    }
  }

  @keyframes more-below {
    from,
    80% {
      opacity: 1;
    }
  }

  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
    justify-content: flex-end;
    gap: 0.5rem;
  }

  @media (--phone) {
    .words {
      gap: 0.4rem;
      padding: 0.5rem 0.7rem;
      border-top-width: 1px;
      border-radius: var(--radius) var(--radius) 0 0;
      font-size: 1rem;
      line-height: 1.35;
    }

    .picture {
      --drawing-height: min(13rem, 25vh);
    }

    h2 {
      font-size: 1.08rem;
    }

    .tools {
      gap: 0.3rem;
      padding: 0.25rem 0;
    }
  }

  @media (--sideways-phone) {
    .picture {
      --drawing-height: 11rem;
    }
  }

  @media print {
    .picture {
      width: var(--width);
      height: var(--height, 32rem);
      zoom: var(--zoom);
    }
  }
</style>
