<script lang="ts">
  import { FAILED, RECORDED } from '../../breaker/windows/marks';
  import type { RingView } from '../../breaker/windows/view';
  import { pictureText } from '../text';
  import { windowText } from './text';
  import { tr } from '../../i18n/language.svelte';
  import { flipObstacle, type FlipObstacle } from '../../sim/slot-tag';
  import type { SlotTag } from '../../sim/slot-tag';
  import Fitted from '../Fitted.svelte';
  import { colourOf, kindOfMarks } from '../kinds';
  import { BEATS, tickScale } from '../motion';
  import type { Flight } from '../results';
  import FlyingResult from './FlyingResult.svelte';
  import * as geometry from './ring-geometry';
  import { droppingFrom, flyingTo, pointerAngle } from './ring-poses';
  import RingSlots from './RingSlots.svelte';

  interface Props {
    ring: RingView<SlotTag>;
    label: string;
    flights: readonly Flight[];
    /** The time since the newest result was counted. */
    ageMs: number;
    /** False while the breaker is open, when the next slot may never be written. */
    isFilling: boolean;
    onflip?: (slot: number) => void;
  }
  let { ring, label, flights, ageMs, isFilling, onflip }: Props = $props();

  const { INNER_RADIUS, MIDDLE_RADIUS, OUTER_RADIUS, pointAt, slotAngle, slotPath } = geometry;
  const MOST_NUMBERED = 20;
  /** In pixels: the room that slot numbers and captions take, and the least box that has it. */
  const RIM = 16;
  const CAPTION = 54;
  const ROOMY = 150;
  /** In pixels: what the sum needs, as the radius of the hub or as room beside the ring. */
  const SUM_IN_HUB = 60;
  const SUM_BESIDE = 70;

  let width = $state(0);
  let height = $state(0);

  const hasRim = $derived(height >= ROOMY && width >= ROOMY + 2 * RIM);
  const radius = $derived(Math.max(1, Math.min(width, height) / 2 - (hasRim ? RIM : 3)));
  const hasCaptions = $derived(hasRim && width / 2 - radius >= CAPTION);
  const scale = $derived(radius / OUTER_RADIUS);
  const hub = $derived(INNER_RADIUS * scale);
  const reach = $derived(hasRim ? 40 : 10);

  const text = $derived(tr(pictureText));
  const words = $derived(tr(windowText));
  const size = $derived(ring.marks.length);
  const { calls, failed, slow } = $derived(ring.totals);
  const newest = $derived(calls > 0 ? (ring.head + size - 1) % size : -1);
  const outgoing = $derived(ring.evicted & FAILED ? 1 : 0);
  const arrived = $derived(ring.marks[newest] & FAILED ? 1 : 0);

  const showsHead = $derived(size > 1 && isFilling && (size <= 12 || newest < 0));

  const total = $derived(`${failed} / ${calls}`);
  const totalPx = $derived(Math.max(12, Math.min(hub * 0.45, (hub * 3) / total.length)));
  const notePx = $derived(Math.max(12, hub * 0.15));
  /** How the total follows from the one before. */
  const sum = $derived(
    newest < 0 ? [] : [words.before(failed + outgoing - arrived), words.change(outgoing, arrived)],
  );
  const notes = $derived(hub >= SUM_IN_HUB ? [words.failed, ...sum] : [words.failed]);
  const hasSumBeside = $derived(hub < SUM_IN_HUB && width / 2 - radius >= SUM_BESIDE);
  const sumY = $derived.by(() => {
    const captioned = hasCaptions ? [newest, showsHead ? ring.head : newest] : [];
    const turns = captioned.map((slot) => (slot + 0.5) / size);
    // A caption at the bottom left would run into it.
    return turns.some((turn) => turn > 0.5 && turn < 0.65) ? 12 : height - 18;
  });
  const totalY = $derived(totalPx * 0.1 - (notes.length - 1) * notePx * 0.4);

  let pointed = $state(-1);
  const chosen = $derived(ring.tags[pointed] ? pointed : -1);
  const keyed = $derived(chosen >= 0 ? chosen : newest);

  let hasFocus = $state(false);

  function setFocus(isFocused: boolean): void {
    hasFocus = isFocused;
    pointed = isFocused ? keyed : -1;
  }

  function obstacleAt(slot: number): FlipObstacle | null {
    const tag = ring.tags[slot];
    return tag ? flipObstacle(tag) : null;
  }

  function describe(word: typeof words.flip, slot: number): string {
    const obstacle = obstacleAt(slot);
    if (obstacle) return words.cannotFlip(slot, words.flipObstacles[obstacle]);
    return word(slot, ring.tags[slot]?.number ?? 0, text.kinds[kindOfMarks(ring.marks[slot])]);
  }

  function point(event: MouseEvent & { currentTarget: Element }): void {
    pointed = geometry.slotUnder(event, event.currentTarget.getBoundingClientRect(), size);
  }

  function chooseByKey(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!step || calls === 0) return;
    event.preventDefault();
    pointed = (keyed + step + calls) % calls;
  }
</script>

{#snippet caption(slot: number, words: string, isStrong: boolean)}
  {const { x, y } = $derived(pointAt(slotAngle(slot, size), radius + 7))}
  <text
    {x}
    y={y * 1.03 + 4}
    text-anchor={x < -1 ? 'end' : 'start'}
    fill={isStrong ? 'var(--ink)' : undefined}
    font-weight={isStrong ? 650 : undefined}
  >
    {words}
  </text>
{/snippet}

<Fitted {label} bind:width bind:height>
  {#each hasSumBeside ? sum : [] as note, line (line)}
    <text y={sumY + line * 15} text-anchor="start" fill="var(--ink)">
      {note}
    </text>
  {/each}
  <g transform="translate({width / 2} {height / 2})">
    {#each { length: hasRim && size <= MOST_NUMBERED ? size : 0 } as _, slot (slot)}
      {const { x, y } = $derived(pointAt(slotAngle(slot, size), radius + 10))}
      {const isCaptioned = $derived(slot === newest || (showsHead && slot === ring.head))}
      {#if !hasCaptions || !isCaptioned}<text {x} y={y + 4}>{slot}</text>{/if}
    {/each}
    {#if hasCaptions && newest >= 0}{@render caption(newest, words.newest, true)}{/if}
    {#if hasCaptions && showsHead}
      {@render caption(ring.head, ring.marks[ring.head] ? words.nextToGo : words.next, false)}
    {/if}

    <g transform="translate(0 {totalY})" font-size={notePx}>
      {#if slow > 0}
        <text y={-totalPx - 1} font-weight="650" fill="var(--slow)">{words.slow(slow)}</text>
      {/if}
      <text
        transform="scale({tickScale(ageMs)})"
        font-size={totalPx}
        font-weight="700"
        fill="var(--ink)"
      >
        {total}
      </text>
      {#each notes as note, line (line)}
        <text y={(line + 1.1) * notePx * 1.15} fill={line > 0 ? 'var(--ink)' : undefined}>
          {note}
        </text>
      {/each}
    </g>
  </g>

  <g transform="translate({width / 2} {height / 2}) scale({scale})">
    {#if ring.evicted & RECORDED && ageMs < BEATS.drop[1]}
      {const { x, y, opacity } = $derived(droppingFrom(slotAngle(newest, size), ageMs, reach))}
      <path
        d={slotPath(newest, size)}
        transform="translate({x} {y})"
        fill={colourOf(kindOfMarks(ring.evicted))}
        {opacity}
      />
    {/if}
    <RingSlots marks={ring.marks} />
    {#if newest >= 0}
      <path
        d={slotPath(newest, size)}
        fill="none"
        stroke="var(--ink)"
        stroke-width="2.5"
        stroke-linejoin="round"
      />
    {/if}
    {#if size > 1 && isFilling}
      <path
        d="M0 {-INNER_RADIUS - 7}l6 10h-12z"
        transform="rotate({pointerAngle(ring.head, size, ageMs)})"
        fill="var(--ink)"
        stroke="var(--card)"
        stroke-width="1.5"
      />
    {/if}
    {#each flights as flight, index (index)}
      {const angle = $derived(slotAngle((ring.head + index) % size, size))}
      <FlyingResult {flight} route={(share) => flyingTo(angle, share, reach)} />
    {/each}

    {#if onflip}
      {#if chosen >= 0}
        <path d={slotPath(chosen, size)} fill="none" stroke="var(--focus)" stroke-width="3.5" />
      {/if}
      <circle
        role="presentation"
        class={['target', { clickable: chosen >= 0 && !obstacleAt(chosen) }]}
        r={MIDDLE_RADIUS}
        stroke-width={OUTER_RADIUS - INNER_RADIUS}
        onpointermove={point}
        onpointerleave={() => (pointed = -1)}
        onclick={(event) => {
          point(event);
          onflip(pointed);
        }}
      />
    {/if}
  </g>
</Fitted>

{#if onflip}
  <div class="hint note">
    <!-- A change of state empties the ring, and must not take the focus away. -->
    {#if newest >= 0 || hasFocus}
      <button
        aria-label={newest < 0 ? undefined : describe(words.flipKey, keyed)}
        aria-disabled={newest < 0 || obstacleAt(keyed) !== null}
        onclick={() => newest >= 0 && onflip(keyed)}
        onkeydown={chooseByKey}
        onfocus={() => setFocus(true)}
        onblur={() => setFocus(false)}
      >
        {chosen >= 0 ? describe(words.flip, chosen) : words.flipHint}
      </button>
    {/if}
  </div>
{/if}

<style>
  .target {
    fill: none;
    pointer-events: stroke;
  }

  .clickable {
    cursor: pointer;
  }

  .hint {
    flex: none;
    height: 24px;
    text-align: center;
  }

  button {
    max-width: 100%;
    height: 24px;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: none;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* The ring needs the room, so the button shows only to a keyboard that has reached it. */
  @container (max-width: 220px) {
    .hint {
      position: relative;
      height: 0;
    }

    button {
      position: absolute;
      inset: auto 0 0;
      background: var(--card);
    }

    button:not(:focus-visible) {
      opacity: 0;
      pointer-events: none;
    }
  }
</style>
