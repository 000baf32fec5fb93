<!-- The picture that Save image gives: a title, the settings, the timeline and what users get. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { language, tr } from '../../i18n/language.svelte';
  import type { Player } from '../../player/player.svelte';
  import { safeText } from '../../scenario/safe-text';
  import MarkShape from '../../viz/MarkShape.svelte';
  import type { Marker } from '../../viz/timeline/series';
  import TimelineChart from '../../viz/timeline/TimelineChart.svelte';
  import { laneLetter } from '../compare/text/lanes';
  import { figureText } from '../embed/text';
  import { isSystem } from '../stage/stage-parts';
  import { legendOf, settingLines, type LegendKey } from './image-captions';
  import UsersImage from './UsersImage.svelte';
  import { wrapText } from './wrap-text';

  let props: { player: Player; title: string; markers: readonly Marker[] } = $props();

  const WIDTH = 900;
  const TITLE = { size: 20, weight: 700, leading: 27, fill: 'var(--ink)' };
  const SETTINGS = { size: 13, weight: 400, leading: 20, fill: 'var(--muted)' };
  const KEY = { swatch: 24, gap: 20, leading: 22 };
  const ROOM_FOR_NAME = 130;

  const { player, title, markers } = untrack(() => ({ ...props }));
  const { runs, scenario } = player;
  const shown = { runs, dependency: player.focus, until: player.visibleUntil };
  const text = tr(figureText);
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

  function widthOf(words: string, { size, weight }: typeof TITLE): number {
    ruler.font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
    return ruler.measureText(words).width;
  }

  interface PlacedLine {
    line: string;
    type: typeof TITLE;
    y: number;
  }

  let top = 0;
  function place(words: string, type: typeof TITLE, room = WIDTH): PlacedLine[] {
    const wrapped = wrapText(safeText(words), room, (line) => widthOf(line, type));
    return wrapped.map((line) => {
      top += type.leading;
      return { line, type, y: top - 7 };
    });
  }

  const untitled = runs.length > 1 ? text.untitledLanes : text.untitled;
  const labels = scenario.lanes.map(({ label }) => label);
  const lines = [
    ...place(scenario.title || title || untitled, TITLE, WIDTH - ROOM_FOR_NAME),
    ...settingLines(shown, labels, language.current).flatMap((line) => place(line, SETTINGS)),
  ];
  const chartTop = top + 14;

  function layOut(keys: LegendKey[]): (LegendKey & { x: number; y: number })[] {
    let [right, y] = [0, KEY.leading];
    return keys.map((key) => {
      const width = KEY.swatch + widthOf(key.label, SETTINGS);
      if (right + width > WIDTH) [right, y] = [0, y + KEY.leading];
      const x = right;
      right += width + KEY.gap;
      return { ...key, x, y };
    });
  }

  const keys = layOut(legendOf(shown, language.current));
  const inset = runs.length > 1 ? 22 : 36;
  let chartHeight = $state(0);
  let usersHeight = $state(0);
  const usersTop = $derived(chartTop + chartHeight + (keys.at(-1)?.y ?? 0) + 8);

  function heightOf(group: SVGGElement): number {
    return group.querySelector('svg')?.height.baseVal.value ?? 0;
  }
</script>

<svg width={WIDTH} height={usersTop + usersHeight} font-size="13">
  {#each lines as { line, type, y }, index (index)}
    <text {y} font-size={type.size} font-weight={type.weight} fill={type.fill}>{line}</text>
  {/each}
  <text x={WIDTH} y="18" text-anchor="end" font-weight="700" fill="var(--muted)">
    {text.product}
  </text>

  <g
    transform="translate(0 {chartTop})"
    {@attach (group: SVGGElement) => void (chartHeight = heightOf(group))}
  >
    <TimelineChart
      {...shown}
      {markers}
      width={WIDTH}
      {inset}
      laneLabels={labels.map((_, lane) => laneLetter(lane))}
      rateHeight={120}
    />
  </g>

  {#each keys as { shape, colour, label, x, y }, index (index)}
    <g transform="translate({x} {chartTop + chartHeight + y})">
      {#if shape === 'band'}
        <rect y="-6" width="18" height="12" rx="3" fill={colour} />
      {:else if shape === 'line'}
        <path d="M0 0h18" stroke={colour} stroke-width="2" />
      {:else if shape === 'dashes'}
        <path d="M0 0h20" stroke={colour} stroke-dasharray="4 4" opacity="0.6" />
      {:else}
        <MarkShape kind={shape} x={11} size={13} />
      {/if}
      <text x={KEY.swatch} y="4.5" fill="var(--ink)">{label}</text>
    </g>
  {/each}

  {#if runs.some((run) => isSystem(run.scenario))}
    <g
      transform="translate(0 {usersTop})"
      {@attach (group: SVGGElement) => void (usersHeight = heightOf(group))}
    >
      <UsersImage {runs} until={shown.until} width={WIDTH} {inset} />
    </g>
  {/if}
</svg>
