<!-- After a rehearsal: the time taken, and the points to have covered. -->
<script lang="ts">
  import { paceOf, paragraphOf } from '../../../course/answer/script';
  import { answerText } from './text';
  import { language, tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import type { Narration } from './narration.svelte';
  import { formatSpokenTime } from './spoken-time';
  import type { Take } from './take';
  import { wordVerdict } from './verdict';

  interface Props {
    narration: Narration;
    take: Take;
    onwatch: (point: number) => void;
    onagain: () => void;
  }
  let { narration, take = $bindable(), onwatch, onagain }: Props = $props();

  const text = $derived(tr(answerText).rehearsal);
  const { script, totalMs } = $derived(narration);
  const { spokenMs, covered } = $derived(take);
  const pace = $derived(paceOf(spokenMs, totalMs));
  let heading: HTMLElement;

  $effect(() => heading.focus());

  function toggle(point: number): void {
    const others = covered.filter((other) => other !== point);
    take = { ...take, covered: covered.includes(point) ? others : [...others, point] };
  }
</script>

<section class="card stack">
  <h2 tabindex="-1" bind:this={heading}>
    {text.spoke(formatSpokenTime(spokenMs), formatSpokenTime(totalMs))}
    {text.paces[pace]}
  </h2>
  <h3 class="muted">{text.tick}</h3>
  <ol>
    {#each script as point, index (point)}
      <li>
        <div class="row">
          <label class="row">
            <input
              type="checkbox"
              checked={covered.includes(index)}
              onchange={() => toggle(index)}
            />
            <b>{tr(point.title)}</b>
          </label>
          <button class="button small" onclick={singleClick(() => onwatch(index))}>
            {text.watch}
          </button>
        </div>
        <p><Rich text={tr(paragraphOf(point))} /></p>
      </li>
    {/each}
  </ol>
  <div role="status">
    <b>{text.covered(covered.length, script.length)}</b>
    <div>{wordVerdict(pace, covered.length, script.length, language.current)}</div>
  </div>
  <div class="row">
    <button class="button primary" onclick={singleClick(onagain)}>{text.again}</button>
    <a class="button" onclick={singleClick()} href={hrefOf('interview/mock')}>
      {tr(answerText).mock}
    </a>
    <a class="button" onclick={singleClick()} href={hrefOf('interview/questions')}>
      {tr(answerText).toQuestions}
    </a>
  </div>
</section>

<style>
  section {
    width: 100%;
    max-width: 64rem;
    margin: 0 auto;
  }

  h2 {
    outline: none;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0.4rem 0 0.6rem;
    border-top: 1px solid var(--line);
  }

  label {
    flex: auto;
    min-height: 2rem;
    cursor: pointer;
  }

  p {
    padding-left: 1.65rem;
  }

  /* It follows each tick, so it stays in view. */
  [role='status'] {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line-strong);
    background: var(--card);
  }
</style>
