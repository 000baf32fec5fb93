<!-- Fills its box with content that is scaled down if it has to be, so that nothing is cut off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  const SHRINK_BY = 0.96;
  const SMALLEST = 0.3;

  /** It grows again only with its box, so a picture does not pulse as its words change. */
  function keepFitted(content: HTMLElement): () => void {
    const box = content.parentElement as HTMLElement;
    let scale = 1;

    function setScale(value: number): void {
      scale = value;
      content.style.setProperty('--scale', String(value));
    }

    function overflows(): boolean {
      const width = content.scrollWidth * scale;
      return content.offsetHeight * scale > box.clientHeight + 1 || width > box.clientWidth + 2;
    }

    const observer = new ResizeObserver((entries) => {
      if (entries.some(({ target }) => target === box)) {
        setScale(Number(getComputedStyle(box).getPropertyValue('--largest-scale')) || 1);
      }
      while (overflows() && scale > SMALLEST) setScale(scale * SHRINK_BY);
    });
    observer.observe(box);
    // A picture that loads late may widen the content without making it taller.
    [content, ...content.children].forEach((each) => observer.observe(each));
    return () => observer.disconnect();
  }
</script>

<div class="box">
  <div class="content" {@attach keepFitted}>{@render children()}</div>
</div>

<style>
  .box {
    position: relative;
    flex: auto;
    contain: size layout;
  }

  .content {
    --scale: 1;
    /* A picture that scrolled within itself would seem to fit. */
    --sideways-overflow: visible;
    position: absolute;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: calc(100% / var(--scale));
    min-height: calc(100% / var(--scale));
    transform: scale(var(--scale));
    transform-origin: 0 0;
  }
</style>
