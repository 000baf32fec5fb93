<!-- A comparison on a projector: each lane's state, window or users, and totals, on one screen. -->
<script lang="ts">
  import { laneTotals } from '../../analysis/compare/lane-totals';
  import type { UrlRun } from '../../player/url-run.svelte';
  import { breakerOf } from '../../sim/frame';
  import BreakerBadge from '../../viz/BreakerBadge.svelte';
  import type { Marker } from '../../viz/timeline/series';
  import Fit from '../embed/Fit.svelte';
  import RunPicture from '../embed/RunPicture.svelte';
  import PresenterBar from '../playground/PresenterBar.svelte';
  import InjectBar from '../stage/InjectBar.svelte';
  import RunNotices from '../stage/RunNotices.svelte';
  import TimelinePanel from '../stage/TimelinePanel.svelte';
  import DependencySwitch from './DependencySwitch.svelte';
  import LaneFigures from './LaneFigures.svelte';
  import LaneLetter from './LaneLetter.svelte';
  import LanePools from './LanePools.svelte';
  import LaneUsers from './LaneUsers.svelte';
  import { laneLetter } from './text/lanes';

  interface Props {
    urlRun: UrlRun;
    title: string;
    names: readonly string[];
    markers: readonly Marker[];
  }
  let { urlRun, title, names, markers }: Props = $props();

  const { player } = $derived(urlRun);
  const breakers = $derived(player.frames.map((frame) => breakerOf(frame, player.focus)));
  const isAboutBreakers = $derived(breakers.some(Boolean));
  /** With several services or hosts, one breaker's insides do not tell which lane does better. */
  const isAboutUsers = $derived(
    player.scenario.dependencies.length > 1 || player.scenario.fleet !== undefined,
  );
</script>

<div class="presentation">
  <div class="run">
    <div class="row">
      <h1 class={{ 'sr-only': player.scenario.title }}>{title}</h1>
      {#if player.scenario.dependencies.length > 1}<DependencySwitch {player} />{/if}
    </div>
    <RunNotices {urlRun} />
    <div class="lanes">
      {#each names as name, lane (lane)}
        {const breaker = $derived(breakers[lane])}
        <section class="card" aria-label="{laneLetter(lane)}: {name}">
          <div class="heading">
            <LaneLetter {lane} />
            <h2 title={name}>{name}</h2>
            {#if breaker}<BreakerBadge {breaker} />{/if}
          </div>
          {#if isAboutUsers}
            <Fit>
              <div class="users">
                <div><LanePools frame={player.frames[lane]} large={false} /></div>
                <RunPicture picture="users" {player} {lane} />
                <LaneUsers frame={player.frames[lane]} />
              </div>
            </Fit>
          {:else}
            <Fit><RunPicture picture="window" {player} {lane} /></Fit>
            <LaneFigures
              totals={laneTotals(
                player.frames[lane],
                player.shownRuns[lane].moves,
                player.focus,
                player.shownRuns[lane].samples,
              )}
              frame={player.frames[lane]}
              {isAboutBreakers}
              countsOnly
              columns={isAboutBreakers ? 2 : 1}
            />
          {/if}
        </section>
      {/each}
    </div>
    <div class="card controls">
      <InjectBar {player} />
      <TimelinePanel {player} laneLabels={names.map((_, lane) => laneLetter(lane))} {markers} />
    </div>
  </div>
  <PresenterBar {player} page="compare" />
</div>

<style>
  .presentation {
    --drawing-height: 9rem;
    display: flex;
    gap: var(--gap);
    min-height: var(--page-height);
  }

  .run {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }

  .row {
    justify-content: space-between;
  }

  h1 {
    font-size: 1.3rem;
  }

  .lanes {
    display: grid;
    flex: auto;
    grid-auto-rows: minmax(15rem, 1fr);
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--gap);
  }

  .card {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.5rem 0.7rem;
  }

  section {
    container-type: inline-size;
  }

  .users {
    --drawing-height: 8rem;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.3rem;
  }

  /* The names need its room, and the totals beneath have the mean wait. */
  .users :global(.wait) {
    display: none;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.4rem;
  }

  h2 {
    display: -webkit-box;
    flex: auto;
    overflow: hidden;
    -webkit-box-orient: vertical;
    font-size: 1rem;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.2;
  }

  /* A library's name then fits beside HALF_OPEN. */
  @container (max-width: 16rem) {
    .heading {
      gap: 0.25rem;
    }

    h2 {
      font-size: 0.8rem;
    }
  }

  @media (max-width: 1000px) {
    .presentation {
      flex-direction: column;
    }
  }
</style>
