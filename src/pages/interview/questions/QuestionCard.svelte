<script lang="ts">
  import { CATALOG } from '../../../course/lessons/catalog';
  import { MARKS, type Mark } from '../../../course/questions/marks';
  import type { Question } from '../../../course/questions/question';
  import { questionsText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import Rich from '../../../viz/Rich.svelte';
  import SourceLinks from '../../controls/SourceLinks.svelte';
  import CodeSample from '../CodeSample.svelte';
  import ComparisonTable from './ComparisonTable.svelte';
  import { singleClick } from '../../controls/repeat-clicks';

  interface Props {
    question: Question;
    mark?: Mark;
    open: boolean;
    ontoggle: () => void;
    onmark: (mark: Mark) => void;
    onshow: () => void;
  }
  let { question, mark, open, ontoggle, onmark, onshow }: Props = $props();

  const text = $derived(tr(questionsText));
  const { id, rank, kind, lesson, table, code, sources, proofs } = $derived(question);
  const { ask, short, deeper } = $derived(tr(question.text));
</script>

<article class="card" id="question-{id}">
  <h3>
    <button aria-expanded={open} onclick={ontoggle}>
      <span class="ask">
        {#if !kind}
          <Rich text={ask} />
        {:else}
          <span class="note kind">{text.kinds[kind]}</span>
          <Rich text={text.quote(ask)} />
        {/if}
      </span>
      <span class="badge">
        <span class={['rank', rank]}>{text.filters[rank]}</span>
        {#if mark}<span class={mark}>{text.marked[mark]}</span>{/if}
      </span>
    </button>
  </h3>
  {#if open}
    <div class="stack answer">
      <p class="short"><Rich text={short} /></p>
      <div>
        <h4 class="note">{text.deeper}</h4>
        <p><Rich text={deeper} /></p>
      </div>
      {#if table}<ComparisonTable {table} label={ask} />{/if}
      {#if code}<CodeSample {code} />{/if}
      <SourceLinks {sources} />
      <div class="row actions">
        <div class="row">
          {#if proofs.length > 0}
            <a
              class="button primary"
              href={hrefOf(`interview/questions/${id}/run`)}
              onclick={onshow}
            >
              {text.showMe}
            </a>
          {/if}
          {#if lesson}
            <a class="lesson" href={hrefOf(`learn/${lesson}`)}>
              {text.lesson(tr(CATALOG[lesson].title))}
            </a>
          {/if}
        </div>
        <div class="row" role="group" aria-label={text.howDidYouDo}>
          {#each MARKS as each (each)}
            <button
              class={['button', each]}
              aria-pressed={mark === each}
              onclick={singleClick(() => onmark(each))}
            >
              {text.mark[each]}
            </button>
          {/each}
        </div>
      </div>
    </div>
  {/if}
</article>

<style>
  article.card {
    padding: 0;
  }

  h3 button {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding: 0.7rem 1rem;
    border: 0;
    border-radius: var(--radius);
    background: none;
    font-size: 1.07rem;
    font-weight: 500;
    text-align: left;
  }

  h3 button::after {
    flex: none;
    width: 0.45em;
    height: 0.45em;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    content: '';
    transform: rotate(-45deg);
  }

  h3 [aria-expanded='true']::after {
    transform: rotate(45deg);
  }

  .ask {
    flex: auto;
    min-width: 0;
  }

  .kind {
    display: block;
    font-weight: 400;
  }

  /* A fixed size, so that marking a question does not move its text. */
  .badge {
    display: grid;
    flex: none;
    align-content: center;
    width: 5.5em;
    height: 2.4em;
    margin-block: -0.5em;
    font-size: 0.88rem;
    font-weight: 600;
    line-height: 1.2;
    text-align: right;
    white-space: nowrap;
  }

  .badge span {
    color: var(--colour, var(--muted));
  }

  .rank {
    font-weight: 400;
  }

  .must {
    --colour: var(--probe);
    font-weight: 600;
  }

  .known {
    --colour: var(--success);
    --soft: var(--success-soft);
  }

  .missed {
    --colour: var(--failure);
    --soft: var(--failure-soft);
  }

  .answer {
    padding: 0 1rem 1rem;
    line-height: 1.6;
  }

  .short {
    padding-left: 0.8rem;
    border-left: 3px solid var(--ink);
    font-size: 1.07rem;
  }

  .actions {
    justify-content: space-between;
  }

  .lesson {
    padding: 0.3rem;
  }

  .actions .button[aria-pressed='true'] {
    border-color: var(--colour);
    background: var(--soft);
    box-shadow: inset 0 0 0 1px var(--colour);
    color: var(--colour);
  }

  @media (--phone) {
    h3 button,
    .answer {
      padding-inline: 0.7rem;
    }

    h3 button {
      gap: 0.3rem;
    }

    [role='group'],
    [role='group'] button {
      flex: auto;
    }
  }
</style>
