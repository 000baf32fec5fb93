<!-- Dark on white in both themes, as many scanners cannot read it the other way round. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { encode } from 'uqr';
  import { qrCodeText } from './qr-code-text';
  import { tr } from '../../i18n/language.svelte';

  interface Props {
    text: string;
    label: string;
    /** Words about the code, which go when there is none. */
    children?: Snippet;
  }
  let { text, label, children }: Props = $props();

  /** What the largest QR code holds at the lowest level of error correction. */
  const MAX_BYTES = 2953;
  const QUIET_ZONE = 4;

  const code = $derived(
    new TextEncoder().encode(text).length > MAX_BYTES
      ? null
      : encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE }),
  );

  function pathOf(rows: boolean[][]): string {
    const squares = rows.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return squares.join('');
  }
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={label}>
    <rect width={code.size} height={code.size} fill="#fff" />
    <path d={pathOf(code.data)} fill="#000" />
  </svg>
  {@render children?.()}
{:else}
  <p class="note">{tr(qrCodeText).tooLong}</p>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 4px;
    forced-color-adjust: none;
  }
</style>
