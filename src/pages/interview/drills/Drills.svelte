<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { LEVELS, type Level } from '../../../analysis/drills/goals';
  import { MAX_DRILL_SEED } from '../../../analysis/drills/drill';
  import { drillIdOf } from '../../../analysis/drills/link';
  import { withResult } from '../../../analysis/drills/score';
  import { drillText } from './text/page';
  import { keepScroll } from '../../../player/kept-scroll.svelte';
  import { AddressSaver } from '../../../player/address-saver.svelte';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf, navigate, route } from '../../../player/route.svelte';
  import Alert from '../../controls/Alert.svelte';
  import Segmented from '../../controls/Segmented.svelte';
  import { scores } from './answered';
  import DrillView from './DrillView.svelte';

  keepScroll();

  const text = $derived(tr(drillText));
  const levels = $derived(LEVELS.map((value) => ({ value, label: text.levels[value] })));

  function newSeed(): number {
    return Math.floor(Math.random() * MAX_DRILL_SEED);
  }

  let drill = $state.raw({ level: LEVELS[0] as Level, seed: 0 });
  let isBadLink = $state(false);
  let takesFocus = $state(false);
  const { level, seed } = $derived(drill);
  const score = $derived(scores.current[level]);

  const saver = new AddressSaver({
    path: 'interview/drills',
    schema: v.object({ level: v.picklist(LEVELS), seed: v.number() }),
    paramsOf: ({ level, seed }) => ({ level, seed: String(seed) }),
    open(kept): void {
      const { level, seed = newSeed(), isBad } = drillIdOf(route.params);
      drill = kept ?? { level, seed };
      isBadLink = isBad;
    },
  });

  // The address names the drill that was drawn, so that it can be shared.
  $effect(() => {
    const drawn = drill;
    untrack(() => {
      saver.keep(drawn);
      saver.write();
    });
  });

  function open(level: Level, focus: boolean): void {
    takesFocus = focus;
    navigate(hrefOf('interview/drills', { level, seed: String(newSeed()) }));
  }
</script>

<div class="stack page">
  <div class="row top">
    <h1>{text.title}</h1>
    <Segmented
      label={text.level}
      options={levels}
      value={level}
      onchange={(to) => open(to, false)}
    />
    <p class="muted">{score.answered > 0 ? text.score(score.right, score.answered) : ''}</p>
  </div>
  {#if isBadLink}<Alert message={text.badLink} />{/if}
  {#key `${level} ${seed}`}
    <DrillView
      {level}
      {seed}
      {takesFocus}
      onanswer={(isRight) => (scores.current = withResult(scores.current, level, isRight))}
      onnext={() => open(level, true)}
    />
  {/key}
</div>

<style>
  .page {
    max-width: 1320px;
    margin: 0 auto;
  }

  .top {
    gap: 0.4rem 1.2rem;
  }

  h1 {
    font-size: 1.3rem;
  }

  p {
    margin-left: auto;
  }

  @media (--phone) {
    .top > :global([role='radiogroup']) {
      order: 1;
      width: 100%;
    }
  }

  /* Five levels do not fit one line of a phone. */
  .top {
    --segment-wrap: wrap;
  }
</style>
