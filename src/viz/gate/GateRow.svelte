<!-- A question, its answer and their picture. Where room is short, so are the words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    number?: number;
    question: string;
    answer: string;
    brief: readonly [question: string, answer: string];
    colour?: string;
    children: Snippet;
  }
  let { number, question, answer, brief, colour = 'var(--muted)', children }: Props = $props();
</script>

{#snippet line(asked: string, answered: string)}
  <span>
    {#if number}<span class="number">{number}</span>{/if}{asked}
  </span>
  <span class="answer" style:color={colour}>{answered}</span>
{/snippet}

<div>
  <p class="full">{@render line(question, answer)}</p>
  <p class="brief">{@render line(brief[0], brief[1])}</p>
  {@render children()}
</div>

<style>
  p {
    display: flex;
    align-items: baseline;
    gap: 0 0.3rem;
    margin-bottom: 0.25em;
    font-size: 0.93rem;
    line-height: 1.25;
    white-space: nowrap;
  }

  .full {
    flex-wrap: wrap;
  }

  .brief {
    display: none;
    font-size: 12px;
  }

  .number {
    display: inline-block;
    width: 1.25em;
    margin-right: 0.3em;
    border: 1px solid;
    border-radius: 50%;
    line-height: 1.08;
    text-align: center;
  }

  .answer {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  @container (max-width: 264px) or (max-height: 145px) {
    .full {
      display: none;
    }

    .brief {
      display: flex;
    }
  }

  @container (max-width: 135px) {
    .brief {
      flex-wrap: wrap;
    }

    .number {
      display: none;
    }
  }

  @container (min-width: 400px) and (min-height: 220px) {
    p {
      font-size: 1.1rem;
    }
  }
</style>
