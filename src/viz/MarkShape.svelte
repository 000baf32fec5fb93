<!-- A call's shape inside an SVG. -->
<script lang="ts">
  import { colourOf, GLYPHS, type CallKind } from './kinds';

  interface Props {
    kind: CallKind;
    x?: number;
    y?: number;
    size?: number;
    opacity?: number;
  }
  let { kind, x = 0, y = 0, size = 20, opacity }: Props = $props();

  const glyph = $derived(GLYPHS[kind]);
  const colour = $derived(colourOf(kind));
</script>

<g
  transform="translate({x} {y}) scale({size / 20})"
  {opacity}
  stroke-width="2"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path
    d={glyph.body}
    fill={glyph.hollow ? 'var(--card)' : colour}
    stroke={glyph.hollow ? colour : 'none'}
  />
  <path d={glyph.sign} fill="none" stroke={glyph.hollow ? colour : 'var(--on-fill)'} />
</g>
