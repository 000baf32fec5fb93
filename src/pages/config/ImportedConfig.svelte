<!-- What a config resolves to, under the choices that only its owner can make. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isKnownException } from '../../breaker/exceptions';
  import { resolveConfig } from '../../libraries/import';
  import type { ConfigImport } from '../../config/imported';
  import { unlessRefused } from '../../config/problems';
  import { withReadTimeout } from '../../config/spring/client';
  import { withSpelling } from '../../libraries/spelling';
  import { diagnose } from '../../libraries/diagnosis';
  import { rereadingsOf } from '../../libraries/slips';
  import { JAVA_LAYERS, winningLayer } from '../../config/spring/precedence';
  import { rankedFor } from '../../analysis/diagnosis/finding';
  import { listedClasses, unknownClasses, usualOutage } from '../../analysis/imported-run/outage';
  import { healthyImport, importedRun } from '../../analysis/imported-run/scenario';
  import type { ConfigSource } from '../../config/source';
  import { importText } from './import-text';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Scenario } from '../../scenario/scenario';
  import PrecedenceLadder from '../../viz/PrecedenceLadder.svelte';
  import BreakerList from './BreakerList.svelte';
  import { findBreaker, firstWritten, labelsOf, nameOf, optionsOf } from './choices';
  import Diagnosis from './Diagnosis.svelte';
  import { diagnosisText } from './diagnosis-text';
  import { draft } from './draft.svelte';
  import OriginTable from './OriginTable.svelte';
  import OutageChoice from './OutageChoice.svelte';
  import { wordRefusal } from './pasted';
  import ProfileChoice from './ProfileChoice.svelte';
  import Refusal from './Refusal.svelte';
  import SpareGuards from './SpareGuards.svelte';
  import TimeoutQuestion from './TimeoutQuestion.svelte';
  import UsageChoice from './UsageChoice.svelte';
  import WarningList from './WarningList.svelte';

  interface Props {
    source: ConfigSource;
    onopen: (scenario: Scenario) => void;
    onclose: () => void;
    next?: Snippet<[() => Scenario]>;
  }
  let { source, onopen, onclose, next }: Props = $props();

  const text = $derived(tr(importText));

  const { choices } = $derived(draft);
  const properties = $derived(source.format === 'json' ? [] : source.properties);
  // Feign and Gateway bring Resilience4j without a key of its own.
  const hasResilience4j = $derived(
    properties.some(({ key }) => /^resilience4j\./i.test(key)) ||
      (unlessRefused(() => resolveConfig(source))?.breakers.some(({ layers }) => layers) ?? false),
  );

  const options = $derived(
    optionsOf({ ...choices, usesFactory: hasResilience4j ? choices.usesFactory : undefined }),
  );
  const { result, error } = $derived.by((): { result?: ConfigImport; error?: unknown } => {
    try {
      return { result: resolveConfig(source, options) };
    } catch (error) {
      return { error };
    }
  });
  const rereadings = $derived(result && rereadingsOf(source, options, result));
  const breakers = $derived(result?.breakers ?? []);
  const usesFactory = $derived(choices.usesFactory ?? breakers.some(({ layers }) => layers));
  const chosen = $derived(findBreaker(breakers, choices.breaker));
  const picked = $derived(chosen ?? firstWritten(breakers));
  const index = $derived(picked ? breakers.indexOf(picked) : 0);
  const written = $derived(picked && withSpelling(picked, source, draft.pastedText));
  const breaker = $derived.by(() => {
    if (!written || written.guards.timeout || choices.readTimeoutMs === undefined) return written;
    if (choices.readTimeoutMs === 0) return { ...written, lacksTimeout: true };
    const origin = { block: tr(diagnosisText).yourAnswer, isOwn: false };
    return withReadTimeout(written, choices.readTimeoutMs, origin);
  });

  const outage = $derived.by(() => {
    if (!breaker) return undefined;
    const { exception = '', parents } = choices;
    // An edit may have removed the breaker or the class.
    const isOffered = isKnownException(exception) || listedClasses(breaker).includes(exception);
    return chosen && isOffered ? { exception } : usualOutage(breaker, parents);
  });

  const parents = $derived.by(() => {
    const own = breaker ? unknownClasses(breaker) : [];
    return Object.fromEntries(
      Object.entries(choices.parents).filter(([name]) => own.includes(name)),
    );
  });
  const findings = $derived(breaker ? diagnose(breaker, { outage, parents, rereadings }) : []);
  const warnings = $derived.by(() => {
    const quoted = rankedFor(findings, choices.symptom).flatMap(({ quotes = [] }) => quotes);
    return result?.warnings.filter((warning) => !quoted.includes(warning)) ?? [];
  });

  function choose(place: number, exception?: string): void {
    draft.choose({ breaker: nameOf(breakers, place), exception });
  }

  function chooseId(id: string): void {
    draft.choose({ id, usesFactory });
    const named = breakers.findIndex(({ spec }) => spec.name === id.trim());
    if (named >= 0) choose(named);
  }

  function run(): void {
    if (breaker) onopen(importedRun(breaker, { outage, parents }));
  }
</script>

{#if error}
  <Refusal message={wordRefusal(error, language.current)} />
{/if}

{#if written}
  <Diagnosis
    name={written.spec.name}
    {findings}
    healthy={() => healthyImport(breaker ?? written, { outage, parents })}
    symptom={choices.symptom}
    onsymptom={(symptom) => draft.choose({ symptom })}
    onshow={onclose}
  >
    <SpareGuards
      guards={written.spareGuards ?? []}
      onchange={(attach) => draft.choose({ attach })}
    />
    {#if !written.guards.timeout}
      <TimeoutQuestion
        ms={choices.readTimeoutMs}
        onchange={(readTimeoutMs) => draft.choose({ readTimeoutMs })}
      />
    {/if}
  </Diagnosis>
{/if}

<WarningList {warnings} />

<div class="columns">
  <div class="stack">
    <ProfileChoice
      {properties}
      chosen={choices.profiles}
      onchange={(profiles) => draft.choose({ profiles })}
    />
    {#if hasResilience4j}
      <UsageChoice
        bind:usesFactory={() => usesFactory, (usesFactory) => draft.choose({ usesFactory })}
        bind:id={() => choices.id, chooseId}
        bind:groupName={() => choices.group, (group) => draft.choose({ group, usesFactory })}
      />
    {/if}
    {#if breaker && outage}
      <BreakerList {breakers} {index} onchange={choose} />
      <OutageChoice
        spec={breaker.spec}
        listed={listedClasses(breaker)}
        {outage}
        onchange={(exception) => choose(index, exception)}
        bind:parents={() => choices.parents, (parents) => draft.choose({ parents })}
      />
    {:else if result}
      <p role="status">{text.pickProfile}</p>
    {/if}
  </div>

  {#if breaker}
    {const { layers } = $derived(breaker)}
    <div class="stack">
      {#if layers}
        <PrecedenceLadder
          id={breaker.spec.name === 'default' && !layers.includes('instance')
            ? '<id>'
            : breaker.spec.name}
          group={choices.group.trim()}
          origins={breaker.origins}
          switchable={JAVA_LAYERS}
          bind:present={
            () => layers,
            (next) =>
              draft.choose({
                usesFactory,
                javaLayers: next.filter((each) => JAVA_LAYERS.includes(each)),
              })
          }
        />
        <p class="note">
          {JAVA_LAYERS.includes(winningLayer(layers)) ? text.javaWins : text.javaHint}
        </p>
      {/if}
      <OriginTable {breaker} />
    </div>
  {/if}
</div>

{#if breaker}
  <div class="footer row">
    {#if breakers.length > 1}
      <select
        aria-label={text.toRun}
        value={index}
        onchange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {#each labelsOf(breakers) as label, place (place)}<option value={place}>
            {label}
          </option>{/each}
      </select>
    {/if}
    <button class={['button', next ? 'second' : 'primary']} onclick={run}>{text.run}</button>
    {@render next?.(() => healthyImport(breaker, { outage, parents }))}
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 4fr);
    gap: 1rem 1.6rem;
  }

  .columns :global(fieldset) {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .columns :global(.title) {
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 600;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .footer {
    position: sticky;
    bottom: var(--footer-bottom, 0);
    flex-wrap: nowrap;
    justify-content: flex-end;
    margin: 0 -1.2rem -1.2rem;
    padding: 0.7rem 1.2rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }

  .footer button {
    flex: none;
  }

  /* Keeps the control in focus clear of the heading and the footer. */
  .columns :global(:is(input, select, summary, a, button)) {
    scroll-margin-block: 4.5rem;
  }

  @media (--phone) {
    /* There is room for one button, and the next step has its own way to a run. */
    .second {
      display: none;
    }

    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
