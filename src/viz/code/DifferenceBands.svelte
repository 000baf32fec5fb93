<!-- The reader's states above the engine's, one column for each thing that happened. -->
<script lang="ts">
  import type { Played } from '../../analysis/judge/judge';
  import type { Answer, AnswerState, Exchange } from '../../analysis/judge/trial';
  import { tr } from '../../i18n/language.svelte';
  import { STATE_COLOURS, type CallKind } from '../kinds';
  import Mark from '../Mark.svelte';
  import { bandsText } from './text';

  /** `chosen` is the index of an exchange to point out. */
  let { played, chosen }: { played: Played; chosen?: number } = $props();

  interface Band {
    state: AnswerState;
    label: string;
    columns: number;
  }

  const text = $derived(tr(bandsText));
  const { exchanges, answers, differs } = $derived(played);
  const last = $derived(exchanges.length - 1);
  // A call that a closed breaker lets through shows when its result comes.
  const columns = $derived(
    [...exchanges.keys()].filter(
      (index) => index === last || exchanges[index].admission?.rule !== 'closed',
    ),
  );
  const rows = $derived([
    { name: text.yours, bands: bandsOf(answers) },
    { name: text.expected, bands: bandsOf(exchanges.map(({ expected }) => expected)) },
  ]);
  const paths = $derived(rows.map(({ bands }) => bands.map(({ label }) => label).join(' → ')));
  const tracks = $derived(
    columns.map((index) => (differs && index === last ? 'minmax(6rem, 1fr)' : 'minmax(0, 1fr)')),
  );

  function bandsOf(given: readonly Answer[]): Band[] {
    const bands: Band[] = [];
    for (const index of columns) {
      const { state, allowed } = given[index];
      const before = bands.at(-1);
      const isApart = differs && index === last;
      if (before?.state === state && !isApart) {
        before.columns += 1;
      } else if (isApart && answers[last].allowed !== exchanges[last].expected.allowed) {
        bands.push({ state, label: allowed ? text.admits : text.rejects, columns: 1 });
      } else {
        bands.push({ state, label: state, columns: 1 });
      }
    }
    return bands;
  }

  function kindOf({ operation, admission }: Exchange): CallKind | null {
    if (operation.type === 'record') return operation.ok ? 'success' : 'failure';
    if (!admission) return null;
    if (admission.rule === 'probe') return 'probe';
    return admission.permitted ? 'pending' : 'rejected';
  }
</script>

<div
  class="bands"
  role="img"
  aria-label={text.describe(paths[0], paths[1])}
  style:grid-template-columns="auto {tracks.join(' ')}"
>
  {#if differs}<span class="note flag">{text.difference} ↓</span>{/if}
  {#each rows as { name, bands }, place (place)}
    <span class="name">{name}</span>
    {#each bands as { state, label, columns: span }, index (index)}
      <span
        class={['band', { apart: differs && index === bands.length - 1 }]}
        style:grid-column="span {span}"
        style:background={STATE_COLOURS[state]}
      >
        <b>{label[0]}</b><b>{label.slice(1)}</b>
      </span>
    {/each}
  {/each}
  <span class="name">{text.calls}</span>
  {#each columns as index (index)}
    {const kind = $derived(kindOf(exchanges[index]))}
    <span class={['call', { chosen: index === chosen }]}>
      {#if kind}<Mark {kind} size="min(100%, 20px)" />{/if}
    </span>
  {/each}
</div>

<style>
  .bands {
    display: grid;
    flex: none;
    gap: 4px 1px;
    font-size: max(12px, 0.88rem);
    line-height: 22px;
  }

  .flag {
    grid-column: 1 / -1;
    padding-right: 2.6rem;
    line-height: 1;
    text-align: right;
  }

  .name {
    grid-column: 1;
    padding-right: 0.5rem;
  }

  /* Where the name does not fit, its rest wraps out of sight and leaves the initial. */
  .band {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    height: 22px;
    overflow: hidden;
    border-radius: 4px;
    color: var(--on-fill);
    font-size: 12px;
    white-space: pre;
  }

  .apart {
    margin-left: 5px;
    box-shadow:
      0 0 0 1px var(--card),
      0 0 0 2.5px var(--ink);
  }

  .call {
    display: flex;
    align-items: center;
    justify-content: center;
    height: 26px;
    border-radius: 6px;
  }

  .chosen {
    background: var(--well);
  }
</style>
