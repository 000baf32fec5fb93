<!-- The findings on an imported breaker, each with its run and its fix. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { comparedRun } from '../../analysis/diagnosis/compared-run';
  import {
    rankedFor,
    SYMPTOMS,
    type Finding,
    type Symptom,
  } from '../../analysis/diagnosis/finding';
  import { withFix } from '../../analysis/traps/fix';
  import { tr } from '../../i18n/language.svelte';
  import { proposalHref } from '../../player/proposal-link';
  import { navigate } from '../../player/route.svelte';
  import { runHref } from '../../player/run-link';
  import type { Scenario } from '../../scenario/scenario';
  import Rich from '../../viz/Rich.svelte';
  import Alert from '../controls/Alert.svelte';
  import Choice from '../controls/Choice.svelte';
  import { trapText } from '../explain/text';
  import { keptCase } from '../your-config/kept-case';
  import { diagnosisText } from './diagnosis-text';

  interface Props {
    name: string;
    findings: readonly Finding[];
    /** The breaker and its guards, with no outage. */
    healthy: () => Scenario;
    symptom: Symptom | undefined;
    onsymptom: (symptom: Symptom | undefined) => void;
    /** Called as a finding's run opens. */
    onshow: () => void;
    /** Questions whose answers change the findings. */
    children: Snippet;
  }
  let { name, findings, healthy, symptom, onsymptom, onshow, children }: Props = $props();

  const id = $props.id();
  const text = $derived(tr(diagnosisText));
  const words = $derived(tr(trapText));
  const ranked = $derived(rankedFor(findings, symptom));
  let unshown = $state.raw<Finding | null>(null);

  function leave(href: string): void {
    navigate(href);
    onshow();
  }

  function show(finding: Finding, isFixed: boolean): void {
    const shown = finding.demonstrate();
    unshown = shown ? null : finding;
    if (!shown) return;
    const scenario = isFixed ? withFix(shown.scenario, 0, finding.fixes[0]) : shown.scenario;
    const title = (isFixed ? text.fixedTitle : words.runTitle)(tr(finding.title));
    leave(runHref('playground', { ...scenario, title }, shown.momentMs));
  }

  function compare(finding: Finding): void {
    const run = comparedRun(finding, healthy(), keptCase.current);
    unshown = run ? null : finding;
    if (!run) return;
    const current = { ...run, title: tr(finding.title) };
    leave(proposalHref(current, withFix(current, 0, finding.fixes[0])));
  }
</script>

<section aria-labelledby={id}>
  <h3 {id}>{text.title(name)}</h3>
  <div class="stack">
    <Choice
      label={text.symptom}
      options={[
        { value: null, label: text.anySymptom },
        ...SYMPTOMS.map((value) => ({ value, label: text.symptoms[value] })),
      ]}
      value={symptom ?? null}
      onchange={(value) => onsymptom(value ?? undefined)}
    />
    {@render children()}
  </div>
  <div class="stack">
    {#if ranked.length === 0}
      <p>{symptom ? text.noCause : text.none}</p>
    {:else}
      <ol class="stack">
        {#each ranked as finding (finding.id)}
          {const title = $derived(tr(finding.title))}
          <li>
            <strong>{title}</strong>
            <p><Rich text={tr(finding.why)} /></p>
            <p class="muted">{words.fix} <Rich text={tr(finding.fix)} /></p>
            <div class="row">
              <button
                class="button small"
                aria-label={words.showLabel(title)}
                onclick={() => show(finding, false)}
              >
                {words.show}
              </button>
              <button
                class="button small"
                aria-label={text.applyLabel(title)}
                onclick={() => show(finding, true)}
              >
                {text.applyFix}
              </button>
              <!-- Both sides call the same service, so a fix to what it throws has no comparison. -->
              {#if !finding.fixes[0].service && !finding.hasNoDiff}
                <button
                  class="button small"
                  aria-label={text.compareLabel(title)}
                  onclick={() => compare(finding)}
                >
                  {text.compare}
                </button>
              {/if}
            </div>
            {#if unshown === finding}<Alert message={words.tooLong} />{/if}
          </li>
        {/each}
      </ol>
    {/if}
    {#if symptom}<p class="note">{text.beyond[symptom]}</p>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 4fr);
    gap: 0.6rem 1.6rem;
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }

  h3 {
    grid-column: 1 / -1;
    overflow-wrap: anywhere;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding-left: 0.7rem;
    border-left: 3px solid var(--slow);
    overflow-wrap: anywhere;
  }

  li > * + * {
    margin-top: 0.25rem;
  }

  /* Keeps the control in focus clear of the dialog's heading and footer. */
  section :global(:is(button, input, select)) {
    scroll-margin-block: 4.5rem;
  }

  @media (--phone) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
