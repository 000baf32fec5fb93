<!-- A step whose listing has lines missing. It is made afresh for each, so it reads its props once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Played } from '../../../analysis/judge/judge';
  import { configText, scenarioOfTrial } from '../../../analysis/judge/trial';
  import { brokenRun, CHOICES, lineOfChoice } from '../../../course/exercise/blanks';
  import { wordDifference } from '../../../course/exercise/difference';
  import { lineAt, listingOf } from '../../../course/exercise/places';
  import type { BlanksStep } from '../../../course/lessons/lesson';
  import { language, tr } from '../../../i18n/language.svelte';
  import { codeLanguage } from '../../../player/code-language.svelte';
  import CodeListing from '../../../viz/code/CodeListing.svelte';
  import DifferenceBands from '../../../viz/code/DifferenceBands.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import CodeLanguageChoice from '../../controls/CodeLanguageChoice.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import Feedback from '../Feedback.svelte';
  import OpenRunButton from '../OpenRunButton.svelte';
  import StepLayout from '../StepLayout.svelte';
  import TaskBox from '../TaskBox.svelte';
  import { lessonText } from '../text';
  import { BlanksAttempt } from './blanks-attempt.svelte';
  import CodeCard from './CodeCard.svelte';
  import { listingText } from './text';

  let props: { name: string; step: BlanksStep } = $props();

  const GAP = '_'.repeat(20);
  const COMMENT = / +(\/\/|#).*/;

  const { name, step } = untrack(() => ({ ...props }));
  const attempt = new BlanksAttempt(name, step.blanks);
  let broken = $state.raw<Played>();

  const text = $derived(tr(listingText));
  const { blank, flaw, filled, isSettled } = $derived(attempt);
  const whole = $derived(listingOf(codeLanguage.current));
  const line = $derived(lineAt(whole, blank));
  const listing = $derived.by(() => {
    const lines = [...whole];
    for (const missing of step.blanks.slice(filled)) {
      const at = lineAt(whole, missing);
      lines[at] = whole[at].replace(/\S.*/, GAP);
    }
    if (flaw) lines[line] = lineOfChoice(codeLanguage.current, blank, flaw);
    return lines.join('\n');
  });
  const colour = $derived.by(() => {
    if (flaw) return 'var(--failure)';
    return isSettled ? 'var(--success)' : undefined;
  });

  $effect(() => {
    broken = undefined;
    if (flaw) void brokenRun(flaw).then((played) => (broken = played));
  });
</script>

<StepLayout title={tr(step.title)}>
  {#snippet words()}
    <p><Rich text={tr(step.text)} /></p>
    <TaskBox task={step.task} {attempt} say={tr}>
      <p class="note" aria-live="polite">
        {text.blank(step.blanks.indexOf(blank) + 1, step.blanks.length, line + 1)}
      </p>
      {#each CHOICES[blank] as choice, index (index)}
        {const isChosen = $derived(choice === flaw && (flaw !== null || isSettled))}
        <button
          class="button"
          aria-pressed={isChosen}
          style:border-color={isChosen ? colour : undefined}
          onclick={singleClick(() => attempt.choose(index))}
        >
          {lineOfChoice(codeLanguage.current, blank, choice).replace(COMMENT, '').trim()}
        </button>
      {/each}
      <div aria-live="polite">
        {#if broken}
          {const { headline, sentence } = $derived(wordDifference(broken, language.current, true))}
          <Feedback tone="bad" lead={headline} text={sentence} />
        {/if}
      </div>
    </TaskBox>
  {/snippet}

  {#snippet picture()}
    <CodeCard>
      <CodeListing code={listing} label={text.code} lit={line} {colour} />
      {#if broken}
        <p class="note mono">{configText(broken.trial.config)}</p>
        <DifferenceBands played={broken} />
      {/if}
    </CodeCard>
  {/snippet}

  {#snippet tools()}
    <div class="languages"><CodeLanguageChoice /></div>
    {#if broken}
      <OpenRunButton
        label={tr(lessonText).openInPlayground}
        scenario={scenarioOfTrial(broken.trial)}
        at={broken.exchanges[broken.exchanges.length - 1].operation.now}
      />
    {/if}
  {/snippet}
</StepLayout>

<style>
  .button {
    justify-content: flex-start;
    padding-inline: 0.5em;
    font: max(12px, 0.75em) / 1.25 var(--mono);
    text-align: left;
  }

  [aria-pressed='true'] {
    border-width: 2px;
    font-weight: 700;
  }

  .languages {
    margin-right: auto;
  }

  @media (--phone) {
    /* On one line, so that the calls stay in view. */
    .mono {
      font-family: inherit;
      font-size: 12px;
      line-height: 1;
    }
  }
</style>
