<script lang="ts">
  import type { State } from '../breaker/states';
  import { STATE_COLOURS } from './kinds';

  interface Props {
    state: State;
    name?: string;
    colour?: string;
  }
  let { state, name = state, colour = STATE_COLOURS[state] }: Props = $props();
</script>

<span style:background={colour}>{name}</span>

<style>
  span {
    display: inline-block;
    padding: 0.1em 0.6em;
    border-radius: 6px;
    color: var(--on-fill);
    font-size: max(12px, 0.9em);
    font-weight: 700;
    white-space: nowrap;
  }
</style>
