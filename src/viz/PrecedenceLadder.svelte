<!-- Where Spring Cloud's factory looks for a breaker's settings. The search falls from the top. -->
<script lang="ts">
  import type { Origins } from '../config/imported';
  import {
    FACTORY_LAYERS,
    inheritedLayers,
    inheritedLayersIn,
    JAVA_LAYERS,
    layerCode,
    LAYERS,
    precedenceLadder,
    winningLayer,
    type Layer,
  } from '../config/spring/precedence';
  import { ladderText } from './ladder-text';
  import { tr } from '../i18n/language.svelte';

  interface Props {
    /** The layers that are switched on. */
    present?: readonly Layer[];
    /** The layers that the reader may switch. */
    switchable?: readonly Layer[];
    /** While the reader guesses: only the layers that are on, in an order that tells nothing. */
    locked?: boolean;
    /** Scrolls to the layers that are on, when the whole ladder appears. */
    scrollsToRivals?: boolean;
    id?: string;
    group?: string;
    /** Where an imported breaker's values came from. */
    origins?: Readonly<Origins>;
    onchange?: (winner: Layer) => void;
  }
  let {
    present = $bindable(['javaDefault', 'defaultConfig']),
    switchable = LAYERS,
    locked = false,
    scrollsToRivals = false,
    id = 'stock',
    group = 'shop',
    origins,
    onchange,
  }: Props = $props();

  const text = $derived(tr(ladderText));
  const hasCustomizer = $derived(switchable.includes('customizer'));
  const shown: readonly Layer[] = $derived(hasCustomizer ? LAYERS : FACTORY_LAYERS);
  const rungs = $derived(precedenceLadder(present, shown));
  const winner = $derived(winningLayer(present));
  const bases = $derived(
    origins ? inheritedLayersIn(origins, id, group) : inheritedLayers(present),
  );
  const inherited = $derived(bases.filter((layer) => layer !== winner));
  const rivals = $derived([...present].sort());
  const call = $derived(
    [id, group]
      .filter(Boolean)
      .map((name) => JSON.stringify(name))
      .join(', '),
  );

  function codeOf(layer: Layer): string {
    return layerCode(layer, id, group);
  }

  function showRivals(ladder: HTMLElement): void {
    if (!scrollsToRivals) return;
    const switchedOn = [...ladder.querySelectorAll(':checked:enabled')];
    switchedOn.at(-1)?.closest('li')?.scrollIntoView({ block: 'nearest' });
  }

  function toggle(layer: Layer, isOn: boolean): void {
    const next = LAYERS.filter((each) => (each === layer ? isOn : present.includes(each)));
    present = next;
    onchange?.(winningLayer(next));
  }
</script>

{#snippet names(layer: Layer)}
  {const isJava = $derived(layer === 'customizer' || JAVA_LAYERS.includes(layer))}
  <span class="names">
    <code>{codeOf(layer)}</code>
    <span class={['source', { java: isJava }]}>{text.layers[layer]}</span>
  </span>
{/snippet}

<fieldset>
  <legend>
    <code>factory.create({call})</code>
    {#if !locked}<span class="muted">{text.rule}</span>{/if}
  </legend>
  {#if locked}
    <ul>
      {#each rivals as layer (layer)}<li>{@render names(layer)}</li>{/each}
    </ul>
  {:else}
    <ol {@attach showRivals}>
      {#each rungs as { layer, standing }, index (layer)}
        {const role = $derived(inherited.includes(layer) ? 'inherited' : standing)}
        <li class={[role, { passed: index < shown.indexOf(winner) }]}>
          <label>
            <input
              type="checkbox"
              checked={standing !== 'absent'}
              disabled={layer === 'library' || !switchable.includes(layer)}
              onchange={(event) => toggle(layer, event.currentTarget.checked)}
            />
            {@render names(layer)}
          </label>
          <span class="standing">{text.standings[role]}</span>
        </li>
      {/each}
    </ol>
  {/if}
  <p class="note" aria-live="polite">
    {locked ? '' : text.outcome(codeOf(winner), inherited.map(codeOf))}
    {hasCustomizer || locked ? '' : text.customizer}
  </p>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    gap: 3px;
    margin: 0;
    padding: 0 0 0 1.3rem;
    list-style: none;
  }

  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem;
    margin: 0;
    padding: 0;
  }

  ul .names {
    flex-direction: column;
    gap: 0.4rem;
    padding-block: 1.2rem;
  }

  p {
    margin-top: 0.4rem;
    overflow-wrap: anywhere;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0 0.6rem;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--card);
  }

  /* The path of the search: down past each empty rung, and into the winner. */
  .passed::before,
  .wins::before,
  .wins::after {
    position: absolute;
    border: 0 solid var(--success);
    content: '';
  }

  .passed::before {
    top: -4px;
    bottom: -1px;
    left: -1.15rem;
    border-left-width: 2px;
  }

  .wins::before {
    top: -4px;
    bottom: calc(50% - 1px);
    left: -1.15rem;
    width: 0.8rem;
    border-width: 0 0 2px 2px;
    border-bottom-left-radius: 6px;
  }

  .wins::after {
    top: calc(50% - 5px);
    left: -9px;
    border-width: 5px 0 5px 7px;
    border-block-color: transparent;
  }

  .absent {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }

  .wins {
    border-color: var(--success);
    background: var(--success-soft);
  }

  .inherited {
    border-color: var(--success);
  }

  .shadowed {
    background: var(--well);
  }

  .shadowed code {
    text-decoration: line-through;
  }

  label {
    display: flex;
    flex: auto;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    min-height: 2.4rem;
  }

  .names {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 1rem;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .source {
    color: var(--muted);
    font-size: 0.85rem;
  }

  .java {
    color: var(--series-0);
  }

  .standing {
    flex: none;
    min-width: 3.6rem;
    color: var(--muted);
    font-size: 0.88rem;
    text-align: right;
  }

  .inherited .standing {
    color: var(--success);
  }

  .wins .standing {
    color: var(--success);
    font-weight: 700;
  }

  @media (--phone) {
    .names {
      flex-direction: column;
    }
  }
</style>
