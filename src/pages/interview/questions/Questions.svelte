<script lang="ts">
  import { tick, untrack } from 'svelte';
  import * as v from 'valibot';
  import type { Mark } from '../../../course/questions/marks';
  import { FILTERS, sectionsOf, type Filter } from '../../../course/questions/sections';
  import { shellText } from '../../shell/text';
  import { questionsText } from './text';
  import { entryName } from '../../../player/history-entry';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { Kept } from '../../../player/kept.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf, replaceHref, route } from '../../../player/route.svelte';
  import Alert from '../../controls/Alert.svelte';
  import Lazy from '../../controls/Lazy.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import Segmented from '../../controls/Segmented.svelte';
  import { bank } from './bank.svelte';
  import MarksSummary from './MarksSummary.svelte';
  import QuestionCard from './QuestionCard.svelte';
  import { storedMarks } from './stored-marks';

  // A question's run opens over the list, which stays where it is.
  keepScroll(0, () => scrollY);

  const text = $derived(tr(questionsText));
  const marks = $derived(storedMarks.current.marks);
  const linked = $derived(bank.questions.find(({ id }) => id === route.segments[1]));
  const proving = $derived(route.segments[2] === 'run' && linked?.proofs.length ? linked : null);

  // The reader's place in the list holds only with the same questions open.
  const opened = new Kept(
    `interview/questions/opened/${entryName()}`,
    v.record(v.string(), v.boolean()),
    {},
  );
  const query = new Kept('interview/questions/search', v.string(), '');
  const filter = new Kept<Filter>('interview/questions/filter', v.picklist(FILTERS), 'top');
  // Not the live marks: a question must not move away as the reader marks it.
  let orderingMarks = $state.raw(storedMarks.current.marks);
  let isRunInHistory = false;
  let list: HTMLElement;

  const isSearching = $derived(query.current.trim() !== '');
  const isUnknown = $derived(Boolean(route.segments[1]) && !linked);
  const needsAll = $derived(
    isSearching || isUnknown || filter.current !== 'top' || Object.values(marks).some(Boolean),
  );
  const filters = $derived(FILTERS.map((value) => ({ value, label: text.filters[value] })));

  const shown = $derived.by(() => {
    if (isSearching && bank.search) {
      const questions = bank.search(query.current);
      return [{ key: 'found', title: text.found(questions.length), questions }];
    }
    const sections = sectionsOf(bank.topics, filter.current, orderingMarks);
    return sections.map(({ title, questions }) => ({ key: title.en, title: tr(title), questions }));
  });

  $effect(() => {
    if (needsAll) void bank.load();
  });

  $effect(() => {
    void route.visits;
    const id = linked?.id;
    untrack(() => {
      if (id && !opened.current[id]) void reveal(id);
    });
  });

  function setOpen(id: string, isOpen: boolean): void {
    opened.current = { ...opened.current, [id]: isOpen };
  }

  function isShown(id: string): boolean {
    return shown.some(({ questions }) => questions.some((each) => each.id === id));
  }

  async function reveal(id: string): Promise<void> {
    // Missed questions and search results change the list, so it must be whole before it scrolls.
    if (needsAll) await bank.load();
    if (!isShown(id)) query.current = '';
    if (!isShown(id)) filter.current = 'all';
    setOpen(id, true);
    await tick();
    const card = document.getElementById(`question-${id}`);
    const isTall = card && card.offsetHeight > window.innerHeight * 0.8;
    card?.scrollIntoView({ block: isTall ? 'start' : 'center' });
  }

  function choose(chosen: Filter): void {
    query.current = '';
    filter.current = chosen;
    replaceHref(hrefOf('interview/questions'));
  }

  async function showAll(): Promise<void> {
    await bank.load();
    choose('all');
    await goToFirst();
  }

  function toggle(id: string): void {
    setOpen(id, !opened.current[id]);
    replaceHref(hrefOf(opened.current[id] ? `interview/questions/${id}` : 'interview/questions'));
  }

  function setMark(id: string, mark: Mark): void {
    storedMarks.current = { marks: { ...marks, [id]: marks[id] === mark ? undefined : mark } };
  }

  function reorder(): void {
    query.current = '';
    opened.current = {};
    orderingMarks = marks;
    replaceHref(hrefOf('interview/questions'));
  }

  async function review(): Promise<void> {
    reorder();
    await goToFirst();
  }

  async function goToFirst(): Promise<void> {
    await tick();
    window.scrollTo(0, 0);
    list.querySelector('button')?.focus();
  }

  /** Opening a run adds a history entry, so closing it goes back by one. */
  function closeRun(): void {
    if (isRunInHistory) history.back();
    else replaceHref(hrefOf(`interview/questions/${route.segments[1]}`));
    isRunInHistory = false;
  }
</script>

<div class="layout">
  <div class="stack side">
    <h1>{text.title}</h1>
    <p class="muted">{text.lead}</p>
    <input
      type="search"
      aria-label={text.search}
      placeholder={text.searchHint}
      bind:value={query.current}
      onfocus={() => bank.load()}
    />
    <Segmented label={text.filter} options={filters} value={filter.current} onchange={choose} />
    <MarksSummary questions={bank.questions} onreview={review} onreset={reorder} />
  </div>

  <div class="stack" bind:this={list}>
    {#if bank.hasFailed}<Alert message={tr(shellText).loadFailed} />{/if}
    {#if isUnknown && bank.search}<Alert message={text.noSuchQuestion} />{/if}
    {#each shown as { key, title, questions } (key)}
      <section>
        <h2 aria-live="polite">{title}</h2>
        {#each questions as question (question.id)}
          <QuestionCard
            {question}
            mark={marks[question.id]}
            open={opened.current[question.id] === true}
            ontoggle={() => toggle(question.id)}
            onmark={(mark) => setMark(question.id, mark)}
            onshow={() => (isRunInHistory = true)}
          />
        {:else}
          <p class="card">{text.nothingFound}</p>
        {/each}
      </section>
    {/each}
    {#if filter.current === 'top' && !isSearching}
      <button class="button" onclick={singleClick(showAll)}>{text.showAll}</button>
    {/if}
  </div>
</div>

{#if proving}
  <Lazy load={() => import('./ProofDialog.svelte')}>
    {#snippet children({ default: ProofDialog })}
      {#key proving}<ProofDialog question={proving} onclose={closeRun} />{/key}
    {/snippet}
  </Lazy>
{/if}

<style>
  .layout {
    display: grid;
    grid-template-columns: 21rem minmax(0, 52rem);
    align-items: start;
    justify-content: center;
    gap: 1rem 2.5rem;
    padding: 0.6rem 0.2rem 3rem;
  }

  .side {
    --segment-padding: 0.3rem;
    position: sticky;
    top: 1rem;
  }

  h1 {
    line-height: 1.2;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    margin-bottom: 0.6rem;
  }

  h2 {
    padding-left: 0.2rem;
    color: var(--muted);
    font-size: 1rem;
  }

  @media (max-width: 860px) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }

    .side {
      position: static;
    }

    h1 {
      font-size: 1.3rem;
    }
  }
</style>
