<!-- Calls where SVG would drop frames: many at once, or any on a slow phone. -->
<script lang="ts">
  import { shownTheme } from '../theme.svelte';
  import { colourToken, GLYPHS, type CallKind } from '../kinds';
  import type { Dot } from './dots';

  interface Props {
    dots: readonly Dot[];
    width: number;
    height: number;
    size: number;
    /** A crowd rides a little above and below the wire, so that calls do not hide each other. */
    isCrowd: boolean;
  }
  let { dots, width, height, size, isCrowd }: Props = $props();

  const ratio = Math.min(2, window.devicePixelRatio);
  let canvas: HTMLCanvasElement;

  function spriteOf(kind: CallKind, style: CSSStyleDeclaration): HTMLCanvasElement {
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = Math.ceil(size * ratio);
    const context = sprite.getContext('2d') as CanvasRenderingContext2D;
    const { body, sign, hollow } = GLYPHS[kind];
    const colour = style.getPropertyValue(colourToken(kind));
    context.scale(sprite.width / 20, sprite.width / 20);
    context.translate(10, 10);
    context.lineWidth = isCrowd ? 2.5 : 2;
    context.lineCap = context.lineJoin = 'round';
    context.fillStyle = hollow ? style.getPropertyValue('--card') : colour;
    context.strokeStyle = hollow ? colour : style.getPropertyValue('--on-fill');
    context.fill(new Path2D(body));
    context.stroke(new Path2D(hollow ? body + sign : sign));
    return sprite;
  }

  const sprites = $derived.by(() => {
    void shownTheme.isDark;
    const style = getComputedStyle(document.documentElement);
    const kinds = Object.keys(GLYPHS) as CallKind[];
    return Object.fromEntries(kinds.map((kind) => [kind, spriteOf(kind, style)]));
  });

  $effect(() => {
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.clearRect(0, 0, width * ratio, height * ratio);
    for (const { x, y: wireY, kind, call, opacity = 1 } of dots) {
      context.globalAlpha = opacity;
      const y = wireY + (call && isCrowd ? ((call.id.number % 5) - 2) * 3 : 0);
      context.drawImage(
        sprites[kind],
        Math.round((x - size / 2) * ratio),
        Math.round((y - size / 2) * ratio),
      );
    }
  });
</script>

<canvas bind:this={canvas} width={width * ratio} height={height * ratio} aria-hidden="true"
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
