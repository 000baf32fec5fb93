<!-- Each error that the service can give, and what the breaker counts it as. -->
<script lang="ts">
  import { simpleName, type Fault } from '../breaker/exceptions';
  import { sortFault } from '../breaker/libraries';
  import { pictureText } from './text';
  import { systemText } from './system-text';
  import { tr } from '../i18n/language.svelte';
  import { kindOfFault } from '../scenario/faults';
  import { faultKey, faultOfKey } from '../sim/dependency-state';
  import type { BreakerFrame, Frame } from '../sim/frame';
  import Identifier from './Identifier.svelte';
  import Panel from './Panel.svelte';
  import Rich from './Rich.svelte';

  let { frame, dependency, breaker }: { frame: Frame; dependency: number; breaker: BreakerFrame } =
    $props();

  const text = $derived(tr(systemText));
  const { spec, condition, faultCounts } = $derived(frame.dependencies[dependency]);

  function classOf({ exception, cause }: Fault): string {
    if (!exception) return text.sorting.noException;
    return simpleName(exception) + (cause ? `(${simpleName(cause)})` : '');
  }

  const rows = $derived.by(() => {
    const isErring =
      spec.service.errorPercent > 0 || condition.errorPercent > 0 || faultCounts.size === 0;
    const possible = isErring ? condition.faults.map(faultKey) : [];
    return [...new Set([...possible, ...faultCounts.keys()])].map((key) => {
      const fault = faultOfKey(key);
      const kind = kindOfFault(fault);
      const { counted } = sortFault(breaker.spec, fault, frame.scenario.exceptionParents);
      return { key, name: kind && text.faults[kind], thrown: classOf(fault), counted };
    });
  });
</script>

<Panel title={text.sorting.title}>
  <table>
    <thead>
      <tr>
        {#each Object.values(text.sorting.columns) as column (column)}<th>{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { key, name, thrown, counted } (key)}
        <tr>
          <td>
            {name}<code><Identifier name={thrown} /></code>
          </td>
          <td>{faultCounts.get(key) ?? 0}</td>
          <td><Rich text={`{${counted}:${tr(pictureText).kinds[counted]}}`} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  table {
    width: 100%;
    margin-top: 0.3rem;
    border-collapse: collapse;
    font-size: 0.9rem;
    line-height: 1.2;
  }

  th {
    color: var(--muted);
    font-weight: 400;
  }

  th,
  td {
    padding: 0.2rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }

  th + th,
  td + td {
    padding-left: 0.5rem;
    text-align: right;
    white-space: nowrap;
  }

  code {
    display: block;
    color: var(--muted);
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
