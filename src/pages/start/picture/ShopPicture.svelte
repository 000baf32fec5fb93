<!-- The shop and the services that it calls. It fills the room that it is given. -->
<script lang="ts">
  import { language, tr } from '../../../i18n/language.svelte';
  import { displayName } from '../../../i18n/names';
  import type { Frame } from '../../../sim/frame';
  import ServiceWire from './ServiceWire.svelte';
  import ShopBox from './ShopBox.svelte';
  import { shopText } from './text';

  let { frame }: { frame: Frame } = $props();

  /** The width, in units, from which the picture grows instead of its wires. */
  const ROOMY = 420;

  let roomWidth = $state(0);
  let roomHeight = $state(0);

  const words = $derived(tr(shopText));
  const { threads, dependencies, breakers } = $derived(frame);
  const zoom = $derived(
    Math.max(1, Math.min(roomWidth / ROOMY, roomHeight / (threads ? 170 : 64))),
  );
  const width = $derived(roomWidth / zoom);
  const height = $derived(roomHeight / zoom);
  const shop = $derived(
    threads
      ? { left: 16, width: 94, height: Math.max(100, Math.min(132, height - 4)) }
      : { left: 1, width: 76, height: 46 },
  );
  const spread = $derived(Math.min(100, height - 56));

  const label = $derived(
    [
      words.shop,
      ...(threads ? [words.threads(threads.busy, threads.owners.length)] : []),
      ...dependencies.map(
        ({ spec, health }) => `${displayName(spec.name, language.current)} ${words.health[health]}`,
      ),
      ...breakers.map(({ state }) => words.breaker(state)),
    ].join(', '),
  );
</script>

<div bind:clientWidth={roomWidth} bind:clientHeight={roomHeight}>
  <svg
    class="laid-out-alone"
    width={roomWidth}
    height={roomHeight}
    viewBox="0 {-height / 2} {width} {height}"
    role="img"
    aria-label={label}
  >
    {#each dependencies as _, dependency (dependency)}
      {const side = $derived(dependency - (dependencies.length - 1) / 2)}
      <ServiceWire
        {frame}
        {dependency}
        left={shop.left + shop.width}
        fromY={side * 30}
        right={width - 1}
        y={side * spread}
      />
    {/each}
    <g transform="translate({shop.left} {-shop.height / 2})">
      <ShopBox {frame} width={shop.width} height={shop.height} />
    </g>
  </svg>
</div>

<style>
  div {
    position: relative;
    contain: size layout;
  }

  svg {
    overflow: visible;
    fill: var(--muted);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
    user-select: none;
  }
</style>
