<script lang="ts">
  import { LEVELS, STACKS } from '../../../course/mock/item';
  import type { Role } from '../../../course/mock/link';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf, navigate } from '../../../player/route.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import Segmented from '../../controls/Segmented.svelte';
  import { lastInterview } from './last-interview';
  import { missedFor, newInterviewHref, record } from './record';
  import { setupText } from './text';

  const text = $derived(tr(setupText));
  const role = $derived(record.current);
  const missed = $derived(missedFor(role).length);
  const last = $derived(lastInterview.current.interview);
  const begun = $derived(last && !last.isOver ? last.params : undefined);

  function choose(change: Partial<Role>): void {
    record.current = { ...record.current, ...change };
  }
</script>

<section class="card stack">
  <h1>{text.title}</h1>
  <p>{text.lead}</p>
  <div class="row choices">
    <Segmented
      label={text.level}
      options={LEVELS.map((value) => ({ value, label: text.levels[value] }))}
      value={role.level}
      onchange={(level) => choose({ level })}
    />
    <Segmented
      label={text.stack}
      options={STACKS.map((value) => ({ value, label: text.stacks[value] }))}
      value={role.stack}
      onchange={(stack) => choose({ stack })}
    />
  </div>
  <div class="row">
    {#if begun}
      <a class="button primary" href={hrefOf('interview/mock', begun)} onclick={singleClick()}>
        {text.resume}
      </a>
    {/if}
    <button
      class={['button', { primary: !begun }]}
      onclick={singleClick(() => navigate(newInterviewHref(role)))}
    >
      {begun ? text.startAnother : text.start}
    </button>
    {#if last?.isOver}
      <a href={hrefOf('interview/mock', last.params)} onclick={singleClick()}>{text.lastResult}</a>
    {/if}
  </div>
  {#if missed > 0}<p class="muted">{text.comingBack(missed)}</p>{/if}
</section>

<style>
  section.card {
    --segment-padding: 1.1rem;
    gap: 0.9rem;
    padding: 1.4rem 1.6rem;
    border: 2px solid var(--ink);
  }

  p {
    max-width: 42rem;
    font-size: 1.1rem;
  }

  .button {
    min-height: 3rem;
    padding-inline: 1.6rem;
    font-size: 1.1rem;
  }

  @media (--phone) {
    section.card {
      gap: 0.7rem;
      padding: 0.9rem;
    }

    .choices > :global(*),
    .button {
      flex: auto;
    }
  }
</style>
