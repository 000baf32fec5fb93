<!-- What is said above a run: why a link or an edit was refused, and a link's own words. -->
<script lang="ts">
  import { formatClock, formatNumber } from '../../i18n/format';
  import { stageText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { CAPS } from '../../sim/advance';
  import Alert from '../controls/Alert.svelte';
  import Problem from '../controls/Problem.svelte';
  import Question from './Question.svelte';

  let { urlRun }: { urlRun: UrlRun } = $props();

  const text = $derived(tr(stageText));
  const { player } = $derived(urlRun);
  const error = $derived(urlRun.error ?? player.refusal);
  const halted = $derived(player.work.isComplete ? player.runs.find((run) => run.halt) : undefined);
</script>

{#if error}<Problem {error} ondismiss={() => urlRun.dismissError()} />{/if}

{#if halted?.halt}
  <Alert
    message={text.halted(
      formatClock(halted.computedUntil),
      text.halts[halted.halt],
      formatNumber(CAPS[halted.halt]),
    )}
  />
{/if}

{#if player.scenario.title || player.scenario.question || player.isAsking || urlRun.guess}
  <Question {urlRun} />
{/if}
