<script lang="ts">
  import * as v from 'valibot';
  import { markedAs, marksSchema } from '../../../course/questions/marks';
  import type { Question } from '../../../course/questions/question';
  import { questionsText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import { Kept } from '../../../player/kept.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import { storedMarks } from './stored-marks';

  interface Props {
    questions: readonly Question[];
    onreview: () => void;
    onreset: () => void;
  }
  let { questions, onreview, onreset }: Props = $props();

  const text = $derived(tr(questionsText));
  const marks = $derived(storedMarks.current.marks);
  const known = $derived(markedAs(questions, marks, 'known').length);
  const missed = $derived(markedAs(questions, marks, 'missed').length);
  const isBlank = $derived(known + missed === 0);
  const cleared = new Kept('interview/cleared-marks', v.nullable(marksSchema), null);

  function clearOrRestore(): void {
    const restored = isBlank ? cleared.current : null;
    cleared.current = isBlank ? null : storedMarks.current;
    storedMarks.current = restored ?? { marks: {} };
    onreset();
  }
</script>

<div class="bar" aria-hidden="true">
  <span style:width="{(known / questions.length) * 100}%" style:background="var(--success)"></span>
  <span style:width="{(missed / questions.length) * 100}%" style:background="var(--failure)"></span>
</div>
<p role="status">{text.tally(known, missed)}</p>
<!-- Always there, so that the first mark does not push the list down on a phone. -->
<div class="row">
  <button class="button small" disabled={missed === 0} onclick={onreview}>
    {text.reviewMissed}
  </button>
  <button
    class="button small quiet"
    disabled={isBlank && !cleared.current}
    onclick={singleClick(clearOrRestore)}
  >
    {isBlank && cleared.current ? text.undoReset : text.reset}
  </button>
</div>

<style>
  .bar {
    display: flex;
    height: 6px;
    margin: 0.3rem 0 -0.3rem;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
</style>
