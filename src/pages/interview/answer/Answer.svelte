<script lang="ts">
  import { THIRTY_SECONDS } from '../../../course/answer/thirty-seconds';
  import { TWO_MINUTES } from '../../../course/answer/two-minutes';
  import { answerText } from './text';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { Kept } from '../../../player/kept.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf, navigate, replaceHref, route } from '../../../player/route.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import { singleClick } from '../../controls/repeat-clicks';
  import SpokenAnswer from './SpokenAnswer.svelte';
  import { NEW_TAKE, takeSchema } from './take';

  const SCRIPTS = { long: TWO_MINUTES, short: THIRTY_SECONDS };
  type Length = keyof typeof SCRIPTS;

  keepScroll();

  const text = $derived(tr(answerText));
  const length = $derived<Length>(route.segments[1] === 'short' ? 'short' : 'long');
  const options = $derived(
    (Object.keys(SCRIPTS) as Length[]).map((value) => ({ value, label: text.lengths[value] })),
  );
  // The rehearsal has an address of its own, so Back returns to it from "Watch this part".
  const isRehearsing = $derived(route.segments.at(-1) === 'rehearse');
  const take = $derived(
    new Kept(`interview/rehearsal/${length}`, takeSchema(SCRIPTS[length]), NEW_TAKE),
  );
  const invitation = $derived(take.current.isDone ? text.rehearsal.toDebrief : text.rehearse);

  function hrefTo(length: Length, isRehearsing: boolean): string {
    const path = length === 'short' ? 'interview/answer/short' : 'interview/answer';
    return hrefOf(isRehearsing ? `${path}/rehearse` : path);
  }

  function choose(chosen: Length): void {
    replaceHref(hrefTo(chosen, isRehearsing));
  }

  function switchView(): void {
    navigate(hrefTo(length, !isRehearsing));
  }
</script>

<div class="answer">
  <div class="heading">
    <h1>{text.title}</h1>
    <p class="muted">{text.lead}</p>
    <div class="row">
      <Segmented label={text.length} {options} value={length} onchange={choose} />
      <button class="button" onclick={singleClick(switchView)}>
        {isRehearsing ? text.rehearsal.leave : invitation}
      </button>
    </div>
  </div>
  {#key length}<SpokenAnswer
      name={length}
      script={SCRIPTS[length]}
      {isRehearsing}
      bind:take={take.current}
      onleave={switchView}
    />{/key}
</div>

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    max-width: 86rem;
    margin: 0 auto;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1rem;
  }

  h1 {
    font-size: 1.35rem;
  }

  .row {
    margin-left: auto;
  }

  @media (--phone) {
    h1 {
      font-size: 1.1rem;
    }

    p {
      display: none;
    }

    .row {
      justify-content: space-between;
      width: 100%;
    }
  }
</style>
