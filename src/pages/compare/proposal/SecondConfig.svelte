<!-- Takes a second config, and leads to its comparison with the current one. -->
<script lang="ts" module>
  import { Draft, draft as first } from '../../config/draft.svelte';

  const draft = new Draft('second-config');
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import { wrapperOf } from '../../../analysis/imported-run/client-wrapper';
  import { simpleName } from '../../../breaker/exceptions';
  import type { ConfigImport } from '../../../config/imported';
  import { gatewayFilters } from '../../../config/spring/gateway';
  import { formatDuration } from '../../../i18n/format';
  import { language, tr } from '../../../i18n/language.svelte';
  import { guardedOf } from '../../../libraries/config-keys';
  import { withSpelling } from '../../../libraries/spelling';
  import { resolveConfig } from '../../../libraries/import';
  import { Debouncer } from '../../../player/debouncer';
  import { proposalHref } from '../../../player/proposal-link';
  import type { Scenario } from '../../../scenario/scenario';
  import { findBreaker, firstWritten, labelsOf, nameOf, optionsOf } from '../../config/choices';
  import ConfigBox from '../../config/ConfigBox.svelte';
  import { importText } from '../../config/import-text';
  import { wordRefusal } from '../../config/pasted';
  import Refusal from '../../config/Refusal.svelte';
  import WarningList from '../../config/WarningList.svelte';
  import Choice from '../../controls/Choice.svelte';
  import { keepCase } from '../../your-config/kept-case';
  import { counterpartIn, withClientOf, withFileDiff, withSecondConfig } from './second-config';
  import { secondConfigText } from './second-config-text';

  let { current }: { current: Scenario } = $props();

  const TYPING_PAUSE_MS = 300;
  const text = $derived(tr(secondConfigText));
  const typing = new Debouncer(() => draft.read(), { restMs: TYPING_PAUSE_MS });

  draft.read();
  // After a reload, nothing has read the first config yet.
  if (first.pasted.kind === 'nothing') first.read();
  onDestroy(() => typing.cancel());

  const { pasted } = $derived(draft);
  const { result, error } = $derived.by((): { result?: ConfigImport; error?: unknown } => {
    if (pasted.kind !== 'config') return pasted.kind === 'refused' ? pasted : {};
    try {
      // The application is the same, and so are its profiles and the way it uses the breaker.
      const isSpring =
        pasted.source.format !== 'json' &&
        pasted.source.properties.some(({ key }) => /^resilience4j\./i.test(key));
      const usesFactory = isSpring ? first.choices.usesFactory : undefined;
      return { result: resolveConfig(pasted.source, optionsOf({ ...first.choices, usesFactory })) };
    } catch (error) {
      return { error };
    }
  });
  const breakers = $derived(result?.breakers ?? []);
  const spec = $derived(guardedOf(current, 0)?.spec);
  const name = $derived(spec?.name);
  const second = $derived(
    findBreaker(breakers, draft.choices.breaker) ??
      counterpartIn(breakers, spec) ??
      firstWritten(breakers),
  );
  const baseline = $derived(second ? withClientOf(current, second) : current);
  const { clientWrapper } = $derived(baseline.dependencies[0]);
  const proposed = $derived.by(() => {
    if (!result || !second || pasted.kind !== 'config') return undefined;
    const breaker = withSpelling(second, pasted.source, draft.pastedText);
    const run = withSecondConfig(baseline, breaker);
    if (first.pasted.kind !== 'config') return run;
    return withFileDiff(
      [baseline, run],
      { source: first.pasted.source, text: first.pastedText },
      {
        breaker,
        source: pasted.source,
        text: draft.pastedText,
        activeProfiles: result.activeProfiles,
      },
      optionsOf(first.choices),
    );
  });
  const timeout = $derived(proposed?.dependencies[0].guards.timeout);

  const hasStatusCodes = $derived(
    pasted.kind === 'config' &&
      pasted.source.format !== 'json' &&
      gatewayFilters(pasted.source.properties).some((filter) => filter.hasStatusCodes),
  );

  function readSoon(): void {
    if (draft.text === '') draft.startFile();
    typing.afterChange();
  }
</script>

<div class="stack">
  <ConfigBox
    label={text.paste}
    formats={text.formats}
    bind:value={draft.text}
    oninput={readSoon}
    onreplace={() => draft.startFile()}
    onrefuse={(error) => draft.refuse(error)}
  />
  {#if draft.leftOut}<p role="status">{tr(importText).leftOut[draft.leftOut]}</p>{/if}
  {#if draft.isReading}
    <p class="note" role="status">{tr(importText).reading}</p>
  {:else if error}
    <Refusal message={wordRefusal(error, language.current)} />
  {:else if pasted.kind === 'scenario'}
    <Refusal message={text.notConfig} />
  {:else if result && !second}
    <Refusal message={text.noBreaker} />
  {/if}
  {#if second && proposed}
    {#if breakers.length > 1}
      <Choice
        label={text.breaker}
        options={labelsOf(breakers).map((label, value) => ({ value, label }))}
        value={breakers.indexOf(second)}
        onchange={(index) => draft.choose({ breaker: nameOf(breakers, index) })}
      />
    {/if}
    {#if timeout && timeout !== second.guards.timeout}
      <p class="note">{text.keptTimeout(formatDuration(timeout.durationMs))}</p>
    {/if}
    {#if name && name !== second.spec.name}
      <p class="note">{text.keptName(second.spec.name, name)}</p>
    {/if}
    {#if clientWrapper && baseline !== current}
      <p class="note">{text.foundClient(simpleName(clientWrapper))}</p>
    {:else if clientWrapper && clientWrapper !== (wrapperOf(second) ?? clientWrapper)}
      <p class="note">{text.keptClient(simpleName(clientWrapper))}</p>
    {/if}
    {#if second.threads && second.threads.count !== current.caller.threads}
      <p class="note">{text.keptThreads}</p>
    {/if}
    {#if hasStatusCodes}<p class="note">{text.statusCodes}</p>{/if}
    <a
      class="button primary"
      href={proposalHref(baseline, proposed)}
      onclick={() => keepCase(current)}
    >
      {text.compare}
    </a>
  {/if}
  {#if result}<WarningList warnings={result.warnings} />{/if}
</div>

<style>
  a {
    min-height: 44px;
  }
</style>
