<!-- Every setting that the breaker ends up with, and where it came from. -->
<script lang="ts">
  import type { ImportedBreaker } from '../../config/imported';
  import { importText } from './import-text';
  import { language, tr } from '../../i18n/language.svelte';
  import { readerOf } from '../../libraries/import';
  import Identifier from '../../viz/Identifier.svelte';
  import SettingKey from '../controls/SettingKey.svelte';
  import { rowGroupsOf } from './origin-rows';

  let { breaker }: { breaker: ImportedBreaker } = $props();

  const text = $derived(tr(importText));
  const ownBlock = $derived(readerOf(breaker.spec.library)?.ownBlock);
</script>

<table>
  <caption class="title">{text.settingsOf(breaker.spec.name)}</caption>
  <thead>
    <tr>
      <th scope="col">{text.setting}</th>
      <th scope="col">{text.value}</th>
      <th scope="col">{text.origin}</th>
    </tr>
  </thead>
  {#each rowGroupsOf(breaker, language.current) as { title, rows }, group (group)}
    <tbody>
      {#if title}
        <tr><th class="guard" colspan="3" scope="rowgroup">{title}</th></tr>
      {/if}
      {#each rows as { label, key, values, origin }, place (place)}
        <tr class={{ muted: !origin }}>
          <th scope="row">{label} <SettingKey {key} /></th>
          <td class={{ written: origin }}>
            {#each values as line, index (index)}
              <div><Identifier name={line} /></div>
            {:else}
              {text.none}
            {/each}
          </td>
          <td>
            {#if origin}
              <span class={['block', { own: origin.isOwn }]}>
                {origin.isOwn && ownBlock ? tr(ownBlock) : origin.block}
              </span>
              {#if origin.line}<span class="note line">{text.line(origin.line)}</span>{/if}
            {:else}
              {text.libraryDefault}
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  {/each}
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.93rem;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.25rem 0.5rem 0.25rem 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
  }

  thead th {
    color: var(--muted);
    font-size: 0.88rem;
  }

  thead th:first-child {
    width: 46%;
  }

  .guard {
    padding-top: 0.8rem;
  }

  .guard,
  .written {
    font-weight: 600;
  }

  .block {
    display: inline-block;
    padding: 0.05rem 0.35rem;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    font-size: 0.85rem;
  }

  .own {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-fill);
  }

  .line {
    white-space: nowrap;
  }

  /* The name gets a line of its own, above the value and its origin. */
  @media (--phone) {
    thead {
      display: none;
    }

    tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, auto);
      border-bottom: 1px solid var(--line);
    }

    th,
    td {
      padding-right: 0;
      border: 0;
    }

    th {
      grid-column: 1 / -1;
      padding-bottom: 0;
    }

    td:last-child {
      max-width: 14rem;
      text-align: right;
    }
  }
</style>
