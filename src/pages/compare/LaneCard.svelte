<!-- One lane: its settings in brief, its state, its window and its totals. -->
<script lang="ts">
  import { laneTotals } from '../../analysis/compare/lane-totals';
  import { rulesOf } from '../../breaker/libraries';
  import { compareText } from './text/page';
  import { isTeachingWindow, laneLetter, laneTraits } from './text/lanes';
  import { pluginOf } from '../../libraries/registry';
  import { flipSlot } from '../../player/commands';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { route } from '../../player/route.svelte';
  import { breakerOf } from '../../sim/frame';
  import BreakerBadge from '../../viz/BreakerBadge.svelte';
  import { describeWatched } from '../../viz/fleet/text';
  import WindowPicture from '../../viz/WindowPicture.svelte';
  import LaneFigures from './LaneFigures.svelte';
  import LaneLetter from './LaneLetter.svelte';
  import LanePools from './LanePools.svelte';
  import LaneUsers from './LaneUsers.svelte';
  import UsersChart from '../../viz/UsersChart.svelte';
  import { singleClick } from '../controls/repeat-clicks';

  interface Props {
    player: Player;
    lane: number;
    name: string;
    isEditing: boolean;
    hasFiguresBeside: boolean;
    onedit: () => void;
    onopen: () => void;
  }
  let { player, lane, name, isEditing, hasFiguresBeside, onedit, onopen }: Props = $props();

  const text = $derived(tr(compareText));
  const letter = $derived(laneLetter(lane));
  const frame = $derived(player.frames[lane]);
  const breaker = $derived(breakerOf(frame, player.focus));
  const spec = $derived(breaker?.spec);
  const guards = $derived(frame.dependencies[player.focus].spec.guards);
  const hasPools = $derived(
    frame.threads !== null || frame.dependencies.some((each) => each.bulkhead ?? each.threads),
  );
  const samples = $derived(player.samplesOf(lane));
  const totals = $derived(laneTotals(frame, player.shownRuns[lane].moves, player.focus, samples));
  const isAboutBreakers = $derived(
    player.scenario.lanes.some(({ breakers }) => breakers.length > 0),
  );
  const isLocked = $derived(player.isAsking);

  const traits = $derived.by(() => {
    const all = laneTraits(spec, guards, language.current).filter(
      (trait) => !name.toLowerCase().includes(trait.toLowerCase()),
    );
    return spec && pluginOf(spec.library).isRetired ? [...all, text.retired] : all;
  });

  function flip(slot: number): void {
    if (breaker?.window?.kind === 'ring') flipSlot(player, breaker.window, slot);
  }
</script>

<section class={['card', { isEditing }]} aria-label={text.lane(letter)}>
  <div class="heading">
    <LaneLetter {lane} />
    <h2>{name}</h2>
    <div
      class={{ state: breaker }}
      role="status"
      aria-label={text.state}
      aria-live={player.playing ? 'off' : 'polite'}
    >
      {#if breaker}
        <BreakerBadge {breaker} />
      {:else}
        <span class="sr-only">{text.noBreaker}</span>
      {/if}
    </div>
    {#if !route.isEmbedded}
      <div class="buttons">
        <button
          class="button small"
          aria-label={text.editLane(letter)}
          aria-expanded={isEditing}
          disabled={isLocked}
          data-edit-lane
          onclick={singleClick(onedit)}
        >
          {text.edit}
        </button>
        <button
          class="button small"
          aria-label={text.openLane(letter)}
          title={text.openLane(letter)}
          disabled={isLocked}
          onclick={onopen}
        >
          <svg viewBox="0 0 12 12" aria-hidden="true"><path d="M2 10l8-8M4 2h6v6" /></svg>
        </button>
      </div>
    {/if}
  </div>
  <p class="note traits">
    {#each traits as trait, index (index)}<span>{trait}</span>{/each}
    {#if frame.fleet && (breaker || hasPools)}<span>
        {describeWatched(frame.scenario, language.current)}
      </span>{/if}
    {#if spec && isTeachingWindow(spec)}
      <span class="teaching">{text.teaching(rulesOf(spec.library).title)}</span>
    {/if}
  </p>

  <div class={['body', { hasFiguresBeside }]}>
    <div class="pictures">
      {#if breaker}
        <div class="window">
          <WindowPicture {frame} {breaker} onflip={isLocked ? undefined : flip} />
        </div>
        <LanePools {frame} large={false} />
      {:else if hasPools}
        <div class="no-window">
          <LanePools {frame} large />
        </div>
      {/if}
    </div>
    <LaneFigures
      {totals}
      {frame}
      {isAboutBreakers}
      columns={hasFiguresBeside || !isAboutBreakers ? 1 : 2}
    />
  </div>
  <div
    class={['users', { isMain: !breaker }]}
    style:--dependencies={frame.scenario.chain ? 1 : frame.dependencies.length}
  >
    <UsersChart {frame} {samples} />
  </div>
  <LaneUsers {frame} />
</section>

<style>
  section,
  .body,
  .pictures {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }

  section {
    padding-block: 0.6rem;
  }

  .hasFiguresBeside {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(8.8rem, max-content);
    gap: 0.6rem;
  }

  .isEditing {
    box-shadow: 0 0 0 2px var(--focus);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.4rem;
  }

  h2 {
    flex: 1 1 6.6rem;
    min-width: 0;
    font-size: 1.07rem;
    line-height: 1.25;
  }

  .traits {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.35em;
  }

  .traits span:not(:last-child)::after {
    content: ' ·';
  }

  /* As wide as HALF_OPEN, so that a change of state moves nothing. */
  .state {
    min-width: 6.2rem;
    text-align: right;
  }

  .teaching {
    color: var(--slow);
    font-weight: 600;
  }

  .window,
  .no-window {
    --drawing-height: 11rem;
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 1fr);
  }

  .users {
    --drawing-height: calc(1.7rem + 3.6rem * var(--dependencies));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .isMain {
    flex: 4 1 auto;
  }

  .no-window {
    align-content: center;
    padding-block: 0.5rem;
  }

  .buttons {
    display: flex;
    gap: 0.25rem;
    margin-left: auto;
  }

  svg {
    width: 0.8rem;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.6;
  }

  /* A low laptop has room for one picture in a lane. The totals still say what users got. */
  @media (min-width: 1250px) and (max-height: 850px) {
    .users:not(.isMain) {
      display: none;
    }
  }

  @media (--phone) {
    .window {
      --drawing-height: 14rem;
    }
  }
</style>
