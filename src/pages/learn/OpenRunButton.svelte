<!-- Opens a run on another page. -->
<script lang="ts">
  import { openRun } from '../../player/open-run';
  import type { Scenario } from '../../scenario/scenario';
  import { singleClick } from '../controls/repeat-clicks';
  import ToolButton from './ToolButton.svelte';

  interface Props {
    label: string;
    page?: 'playground' | 'compare';
    scenario: Scenario;
    at: number;
    compact?: boolean;
  }
  let { label, page = 'playground', scenario, at, compact }: Props = $props();

  const open = singleClick(() => void openRun(page, scenario, at));
</script>

<ToolButton icon="↗" {label} {compact} onclick={open} />
