<script lang="ts">
  import { CATALOG } from '../../../course/lessons/catalog';
  import { weakSpotsOf } from '../../../course/mock/answers';
  import { paramsOf } from '../../../course/mock/link';
  import { tr } from '../../../i18n/language.svelte';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { formatAddress } from '../../../player/address';
  import { hrefOf, navigate } from '../../../player/route.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import CopyLine from '../../share/CopyLine.svelte';
  import { publicLink } from '../../share/public-link.svelte';
  import { shellText } from '../../shell/text';
  import { formatSpokenTime } from '../answer/spoken-time';
  import Exchange from './Exchange.svelte';
  import { newInterviewHref, retakeHref } from './record';
  import ResultCard from './ResultCard.svelte';
  import type { Sitting } from './sitting.svelte';
  import { mockText, setupText } from './text';

  let { sitting }: { sitting: Sitting } = $props();

  keepScroll();

  const text = $derived(tr(mockText));
  const { id, turns, results, state } = $derived(sitting);
  const spots = $derived(weakSpotsOf(results));
  const rightCount = $derived(results.filter(({ isRight }) => isRight).length);
  const score = $derived(text.score(rightCount, results.length));
  const link = $derived(publicLink(formatAddress('interview/mock', paramsOf(id))));
  const details = $derived.by(() => {
    const { levels, stacks } = tr(setupText);
    return [levels[id.level], stacks[id.stack], formatSpokenTime(state.elapsedMs)].join(' · ');
  });
  const card = $derived({
    title: text.cardTitle,
    score,
    details,
    verdicts: results.map(({ isRight }) => isRight),
    spotsTitle: text.weakSpots,
    spots: spots.map(({ item }) => tr(item.spot)),
    footer: `${tr(shellText).name} · ${text.seed(id.seed)}`,
    link,
  });

  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
  }
</script>

<div class="report">
  <section class="card stack">
    <div>
      <h1 tabindex="-1" {@attach arrive}>{score}</h1>
      <p class="muted">{details}</p>
    </div>
    <h2>{text.weakSpots}</h2>
    <ol>
      {#each spots as { item, isRight } (item.id)}
        {const [lesson, step] = $derived(item.step)}
        <li>
          <a href={hrefOf(`learn/${lesson}/${step}`)}>{tr(item.spot)}</a>
          <p class="muted">
            {isRight ? text.slow : text.missed} · {text.step(tr(CATALOG[lesson].title), step)}
          </p>
        </li>
      {/each}
    </ol>
    <div class="row">
      <button class="button primary" onclick={singleClick(() => navigate(newInterviewHref(id)))}>
        {text.again}
      </button>
      <button class="button" onclick={singleClick(() => navigate(retakeHref(id)))}>
        {text.retake}
      </button>
      {#if rightCount < results.length}<span class="muted">{text.missedFirst}</span>{/if}
    </div>
    <CopyLine
      label={text.link}
      action={text.copy}
      value={link}
      note={id.again.length > 0 ? text.reviewLinkNote : text.linkNote}
    />
  </section>
  <ResultCard {card} />
</div>

<details>
  <summary>{text.transcript}</summary>
  <div class="stack">
    {#each turns as turn, index (turn.item.id)}<Exchange
        {turn}
        answer={state.answers[index]}
      />{/each}
  </div>
</details>

<style>
  .report {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 21rem;
    align-items: start;
    gap: 1rem;
  }

  h1 {
    outline: none;
  }

  ol {
    display: grid;
    gap: 0.6rem;
    margin: 0;
    padding-left: 1.5rem;
  }

  li a {
    font-size: 1.1rem;
    font-weight: 600;
  }

  summary {
    padding: 0.6rem 0.2rem;
    font-weight: 600;
  }

  @media (--phone) {
    .report {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
