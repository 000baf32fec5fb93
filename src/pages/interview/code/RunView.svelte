<!-- One run: the engine's window, yours against expected, and a slider through its steps. -->
<script lang="ts">
  import type { Played } from '../../../analysis/judge/judge';
  import { callText, configText, scenarioOfTrial } from '../../../analysis/judge/trial';
  import type { Answer } from '../../../analysis/judge/trial';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import { encodeLink } from '../../../scenario/link';
  import { Run } from '../../../sim/run';
  import DifferenceBands from '../../../viz/code/DifferenceBands.svelte';
  import { bandsText } from '../../../viz/code/text';
  import WindowPicture from '../../../viz/WindowPicture.svelte';
  import '../../controls/touch-sliders';
  import CodeSample from '../CodeSample.svelte';
  import { codeText } from './text';

  let { played, name, showsRing }: { played: Played; name: string; showsRing: boolean } = $props();

  const text = $derived(tr(codeText));
  const names = $derived(tr(bandsText));
  const { trial, exchanges, answers } = $derived(played);
  const last = $derived(exchanges.length - 1);
  let chosen = $derived(last);
  const { operation, expected } = $derived(exchanges[chosen]);
  const run = $derived(new Run(scenarioOfTrial(trial)).compute());
  // The picture rests on each step, so no result is drawn on its way in or out.
  const frame = $derived({ ...run.frameAt(operation.now), calls: [], recent: [] });
  const logged = $derived(
    answers.flatMap(({ printed = [] }, index) =>
      printed.map((line) => `${callText(exchanges[index].operation)}: ${line}`),
    ),
  );

  function answerText({ allowed, state }: Answer): string {
    return allowed === undefined ? state : `${allowed}, ${state}`;
  }
</script>

<div class="card stack">
  <div>
    <h3>{played.differs ? text.cutFrom(name) : name}</h3>
    <p class="note mono">{configText(trial.config)}</p>
  </div>
  <DifferenceBands {played} {chosen} />
  <div class="step">
    <input
      type="range"
      aria-label={text.step}
      aria-valuetext={callText(operation)}
      min="0"
      max={last}
      bind:value={chosen}
    />
    <code>{callText(operation)}</code>
    <span class="note">
      {names.yours} <code>{answerText(answers[chosen])}</code> · {names.expected}
      <code>{answerText(expected)}</code>
    </span>
  </div>
  {#if logged.length > 0}
    <div role="group" aria-label={text.logged}><CodeSample code={logged.join('\n')} /></div>
  {/if}
  {#if showsRing}
    <div class="window">
      <p class="note">{text.engineWindow}</p>
      <WindowPicture {frame} breaker={frame.breakers[0]} />
    </div>
  {/if}
  <a href={hrefOf('playground', { s: encodeLink(run.scenario, operation.now) })}>{text.openRun}</a>
</div>

<style>
  .card {
    flex: 1 0 auto;
    overflow-wrap: anywhere;
  }

  .step {
    display: grid;
    gap: 0.1rem;
  }

  .step code {
    font-size: max(12px, 0.9em);
  }

  input {
    min-height: 24px;
    margin: 0;
  }

  .window {
    display: grid;
    flex: auto;
    grid-template-rows: auto 1fr;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
</style>
