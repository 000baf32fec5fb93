<!-- The first call that the lanes treat differently, with each lane's reason beneath that lane. -->
<script lang="ts">
  import { compareText, formatMoment } from './text/page';
  import { describeDifference } from './text/difference';
  import { laneLetter } from './text/lanes';
  import { displayName } from '../../i18n/names';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import type { CallId } from '../../sim/call';
  import Rich from '../../viz/Rich.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import type { Differences } from './differences.svelte';
  import { fleetText } from '../../viz/fleet/text';
  import LaneLetter from './LaneLetter.svelte';

  interface Props {
    player: Player;
    differences: Differences;
    names: readonly string[];
  }
  let { player, differences, names }: Props = $props();

  const id = $props.id();
  const text = $derived(tr(compareText));
  let wanted = $state(0);
  const place = $derived(wanted < differences.found.length ? wanted : 0);
  const difference = $derived(differences.found.at(place));
  const reasons = $derived(difference ? describeDifference(difference, language.current) : []);
  const options = $derived(
    differences.found.map(({ treatments }, value) => ({
      value,
      label: value ? text.between(treatments.map(({ lane }) => laneLetter(lane))) : text.first,
    })),
  );

  function jump(t: number, { dependency, instance, host }: CallId): void {
    const { scenario } = player;
    player.pause();
    if (scenario.fleet) {
      const fleet = { ...scenario.fleet, watchedInstance: instance, watchedHost: host };
      player.show({ ...scenario, fleet });
    }
    player.focus = dependency;
    player.seek(t);
  }
</script>

<section class="card" aria-labelledby={id}>
  <div class="row">
    <h2 {id}>{place === 0 ? text.firstDifference : text.laterDifference}</h2>
    {#if difference}
      {const { t, call } = $derived(difference)}
      {const { dependencies } = $derived(player.scenario)}
      <span>
        {text.call(call.number, formatMoment(t))}
        {#if player.scenario.fleet}· {tr(fleetText).instance(call.instance + 1)}{/if}
        {#if dependencies.length > 1}· {displayName(
            dependencies[call.dependency].name,
            language.current,
          )}{/if}
      </span>
      <button class="button small" onclick={() => jump(t, call)}>{text.jump}</button>
    {:else}
      <p class="muted">{text[differences.status]}</p>
    {/if}
    {#if options.length > 1}
      <div class="choice">
        <Segmented
          label={text.differences}
          {options}
          value={place}
          onchange={(value) => (wanted = value)}
        />
      </div>
    {/if}
  </div>
  {#if difference}
    <ul>
      {#each difference.treatments as { lane }, index (lane)}
        <li style:--column={lane + 1}>
          <LaneLetter {lane} />
          <p><b class="name">{names[lane]}</b> <Rich text={reasons[index]} /></p>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    padding-block: 0.35rem;
  }

  .row {
    gap: 0.3rem 0.8rem;
  }

  h2 {
    font-size: 1rem;
  }

  .choice {
    margin-left: auto;
    white-space: nowrap;
  }

  ul {
    display: grid;
    gap: 0.5rem calc(var(--gap) + 2rem);
    margin: 0.4rem 0 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: flex-start;
    gap: 0.5rem;
    min-width: 0;
  }

  p {
    min-width: 0;
  }

  .name {
    display: block;
  }

  @media (min-width: 1100px) {
    ul {
      grid-template-columns: repeat(var(--lanes), minmax(0, 1fr));
      /* Three lines of reasons must fit above the timeline on a small laptop. */
      font-size: 0.93rem;
      line-height: 1.25;
    }

    li {
      grid-column: var(--column);
    }

    .name {
      display: none;
    }
  }

  @media (--phone) {
    .choice {
      flex: 1 0 100%;
      white-space: normal;
    }
  }
</style>
