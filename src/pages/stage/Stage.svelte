<!-- A stage that can show every part. A page that shows only some gives `StageLayout` those. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Flow from '../../viz/flow/Flow.svelte';
  import Gate from '../../viz/gate/Gate.svelte';
  import Sentence from '../../viz/Sentence.svelte';
  import WindowPicture from '../../viz/WindowPicture.svelte';
  import { clicksOn } from './clicks';
  import InjectBar from './InjectBar.svelte';
  import MachinePicture from './MachinePicture.svelte';
  import StageLayout from './StageLayout.svelte';
  import TimelinePanel from './TimelinePanel.svelte';
  import type { StageViews } from './views';

  let props: Omit<ComponentProps<typeof StageLayout>, 'views' | 'clicks'> = $props();

  const views: Required<StageViews> = {
    flow: Flow,
    controls: InjectBar,
    sentence: Sentence,
    machine: MachinePicture,
    window: WindowPicture,
    gate: Gate,
    timeline: TimelinePanel,
  };
</script>

<StageLayout {...props} {views} clicks={clicksOn(props.player)} />
