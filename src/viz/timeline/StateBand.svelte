<!--
  A breaker's states over time. A flapping run has hundreds of spans, so each state is one path
  and all the initials are one text.
-->
<script lang="ts">
  import type { State } from '../../breaker/states';
  import { STATE_COLOURS } from '../kinds';
  import { labelWidth } from '../label-width';
  import type { Span } from './series';

  interface Props {
    spans: readonly Span[];
    x: (t: number) => number;
    height: number;
  }
  let { spans, x, height }: Props = $props();

  const CORNER = 3;

  const boxes = $derived(
    spans.map(({ from, to, state }) => ({ state, left: x(from), room: x(to) - x(from) })),
  );
  const labels = $derived(
    boxes
      .filter(({ room }) => room > 12)
      .map(({ state, left, room }) => ({ name: nameOf(state, room), middle: left + room / 2 })),
  );
  const letters = $derived(labels.filter(({ name }) => name.length === 1));
  const states = $derived([...new Set(spans.map(({ state }) => state))]);

  function outline(left: number, room: number): string {
    const width = room > 4 ? room - 1 : room;
    if (room <= 8) return `M${left} 0h${width}v${height}h${-width}z`;
    const [across, down] = [width - 2 * CORNER, height - 2 * CORNER];
    const corner = (dx: number, dy: number): string =>
      `a${CORNER} ${CORNER} 0 0 1 ${dx * CORNER} ${dy * CORNER}`;
    const top = `M${left + CORNER} 0h${across}${corner(1, 1)}v${down}`;
    return `${top}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
  }

  function pathOf(wanted: State): string {
    const own = boxes.filter(({ state }) => state === wanted);
    return own.map(({ left, room }) => outline(left, room)).join('');
  }

  function nameOf(state: State, room: number): string {
    return [state, state.split('_')[0]].find((name) => room > labelWidth(name, 12) + 4) ?? state[0];
  }
</script>

{#each states as state (state)}
  <path d={pathOf(state)} fill={STATE_COLOURS[state]} />
{/each}
<g fill="var(--on-fill)" font-weight="650" font-size="12">
  {#each labels.filter(({ name }) => name.length > 1) as { name, middle }, index (index)}
    <text x={middle} y="13">{name}</text>
  {/each}
  <text x={letters.map(({ middle }) => middle).join()} y="13">
    {letters.map(({ name }) => name).join('')}
  </text>
</g>
