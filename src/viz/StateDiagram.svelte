<script lang="ts">
  import { LIBRARIES } from '../breaker/libraries';
  import { formatCountdown } from '../i18n/format';
  import { machineText } from './machine-text';
  import { tr } from '../i18n/language.svelte';
  import type { BreakerFrame } from '../sim/frame';
  import { STATE_COLOURS } from './kinds';
  import { labelWidth } from './label-width';
  import { DIAGRAM, layOutMachine, NODE_RADIUS } from './machine-layout';
  import { waitLeft } from './machine-states';
  import Panel from './Panel.svelte';

  interface Props {
    breaker: BreakerFrame;
    t: number;
    /** Leaves out that it takes a call to end the wait. */
    hidesTrigger?: boolean;
  }
  let { breaker, t, hidesTrigger = false }: Props = $props();

  const LOWER_CASE_SHARE = 0.75;
  const LARGEST_FOR_TWO_CAPTIONS = 14;

  let width = $state(0);
  let height = $state(0);

  const words = $derived(tr(machineText));
  const { nodes, edges } = $derived(
    layOutMachine(breaker, hidesTrigger ? { ...words, byCall: '' } : words),
  );
  const library = $derived(LIBRARIES[breaker.spec.library]);
  const isOperatorState = $derived(!nodes.some(({ state }) => state === breaker.state));
  const wait = $derived(waitLeft(breaker, t));
  const captions = $derived.by(() => {
    if (!wait) return [];
    return wait.ms === 0 ? words.needsCall : [formatCountdown(wait.ms)];
  });
  const scale = $derived(Math.min(width / DIAGRAM.width, height / DIAGRAM.height) || 1);
  /** The shapes shrink with their box, but the text stops at 12 px. */
  const fontSize = $derived(Math.max(12.5, 12 / scale));

  const captionRoom = $derived(fontSize > LARGEST_FOR_TWO_CAPTIONS ? 1 : 2);

  /** A name that has outgrown its circle is set narrower. */
  function squeezed(name: string): number | undefined {
    const room = 2 * NODE_RADIUS - 8;
    const share = /[a-z]/.test(name) ? LOWER_CASE_SHARE : 1;
    return labelWidth(name, fontSize) * share > room ? room : undefined;
  }
</script>

<Panel title={words.title} note="{library.title} {library.version}">
  <div bind:clientWidth={width} bind:clientHeight={height}>
    <svg
      class="laid-out-alone"
      {width}
      {height}
      viewBox="0 0 {DIAGRAM.width} {DIAGRAM.height}"
      font-size={fontSize}
      role="img"
      aria-label={[words.describe(breaker.state), ...captions].join(' ')}
    >
      <g opacity={isOperatorState ? 0.3 : 1}>
        {#each edges as edge (edge.path)}
          {const isLit = $derived(edge.names.some((name) => name === breaker.lastMove?.edge))}
          {const colour = $derived(isLit ? STATE_COLOURS[edge.to] : 'var(--line-strong)')}
          <path d={edge.path} fill="none" stroke={colour} stroke-width={isLit ? 3.5 : 1.8} />
          <path d="M3 0l-11 -5.5v11z" transform={edge.head} fill={colour} />
          {#each edge.lines as line, index (index)}
            <text
              x={edge.labelAt[0]}
              y={edge.labelAt[1] + index * fontSize * 1.2}
              fill={isLit ? colour : undefined}
              font-weight={isLit ? 650 : undefined}
            >
              {line}
            </text>
          {/each}
        {/each}

        {#each nodes as { state, x, y } (state)}
          {const isCurrent = $derived(state === breaker.state)}
          {const colour = $derived(STATE_COLOURS[state])}
          {const lines = $derived(isCurrent ? captions.slice(-captionRoom) : [])}
          <g
            class="node"
            transform="translate({x} {y})"
            fill={isCurrent ? 'var(--on-fill)' : undefined}
          >
            {#if isCurrent}
              <circle r={NODE_RADIUS + 7} fill={colour} opacity="0.16" />
              {#if wait && wait.ms > 0}
                <!-- A dash of one turn and a gap of one turn, so an offset of two shows all of it. -->
                <circle
                  r={NODE_RADIUS + 4.5}
                  transform="rotate(-90)"
                  fill="none"
                  stroke={colour}
                  stroke-width="5"
                  pathLength="1"
                  stroke-dasharray="1"
                  stroke-dashoffset={1 + wait.share}
                />{/if}
            {/if}
            <circle
              r={NODE_RADIUS}
              fill={isCurrent ? colour : 'var(--card)'}
              stroke={isCurrent ? colour : 'var(--line-strong)'}
              stroke-width="1.5"
            />
            <text
              y={4.5 - lines.length * 8}
              font-weight="700"
              textLength={squeezed(state)}
              lengthAdjust="spacingAndGlyphs"
            >
              {state}
            </text>
            {#each lines as line, index (index)}
              <text
                y={4.5 - lines.length * 8 + (index + 1.15) * fontSize}
                textLength={squeezed(line)}
                lengthAdjust="spacingAndGlyphs"
              >
                {line}
              </text>
            {/each}
          </g>
        {/each}
      </g>

      {#if nodes.length === 2}
        <text x="160" y="222">{words.noHalfOpen}</text>
      {/if}
      {#if isOperatorState}
        <g fill="var(--on-fill)">
          <rect x="85" y="86" width="150" height="48" rx="12" fill={STATE_COLOURS[breaker.state]} />
          <text x="160" y="107" font-weight="700">{breaker.state}</text>
          <text x="160" y="123">{words.byOperator}</text>
        </g>
      {/if}
    </svg>
  </div>
</Panel>

<style>
  div {
    position: relative;
    flex: auto;
    min-height: var(--drawing-height, 14.5rem);
    contain: size layout;
  }

  svg {
    overflow: visible;
    fill: var(--muted);
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
    user-select: none;
  }

  .node text {
    letter-spacing: -0.03em;
  }
</style>
