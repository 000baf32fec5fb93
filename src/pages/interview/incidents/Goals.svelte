<!-- The checklist. Its height does not change, so a slider beneath stays under the pointer. -->
<script lang="ts">
  import type { RunId } from '../../../course/incidents/incident';
  import type { Check } from '../../../course/incidents/judge';
  import { wordFinding, wordGoal } from '../../../course/incidents/wording';
  import { incidentText } from '../../../course/incidents/text';
  import { language, tr } from '../../../i18n/language.svelte';
  import Mark from '../../../viz/Mark.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { runName } from './run-name';

  interface Props {
    checks: readonly Check[];
    onwatch: (run: RunId) => void;
  }
  let { checks, onwatch }: Props = $props();

  const text = $derived(tr(incidentText));
</script>

{#each ['sick', 'healthy'] as const as when (when)}
  <h3 class="note">{text.when[when]}</h3>
  <ul>
    {#each checks.filter(({ goal }) => goal.when === when) as { goal, run, isMet, finding } (goal)}
      <li>
        <Mark kind={isMet ? 'success' : 'pending'} />
        <div>
          <span class="sr-only">{isMet ? text.met : text.notMet}</span>
          {wordGoal(goal, language.current)}
          <p class={['note', 'finding', { missed: !isMet }]}>
            <span>
              {#if when === 'sick'}{runName(run)} ·{/if}
              {wordFinding(finding, language.current)}
            </span>
            {#if !isMet}
              <button
                aria-label={text.watchRun(runName(run))}
                onclick={singleClick(() => onwatch(run))}
              >
                {text.watch}
              </button>
            {/if}
          </p>
        </div>
      </li>
    {/each}
  </ul>
{/each}

<style>
  h3 {
    margin-top: 0.3rem;
    font-weight: 600;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: 0.5rem;
    padding: 0.2rem 0;
    line-height: 1.25;
  }

  li > div {
    flex: auto;
  }

  .finding {
    display: flex;
    gap: 0.4rem;
    justify-content: space-between;
  }

  /* The padding enlarges the target, and the negative margin keeps the layout. */
  .finding button {
    margin: -0.4rem;
    padding: 0.4rem;
    border: 0;
    background: none;
    color: var(--ink);
    text-decoration: underline;
    white-space: nowrap;
  }

  .missed {
    color: var(--failure);
  }
</style>
