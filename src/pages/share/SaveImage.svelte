<!-- Saves the page's timeline as a PNG. -->
<script lang="ts">
  import { stageText } from '../stage/text';
  import { isInAppBrowser } from '../../player/browser';
  import { tr } from '../../i18n/language.svelte';
  import { sharing } from '../../player/share.svelte';
  import type { Marker } from '../../viz/timeline/series';
  import Alert from '../controls/Alert.svelte';
  import { singleClick } from '../controls/repeat-clicks';

  interface Props {
    /** For a run that has no title of its own. */
    title?: string;
    markers?: readonly Marker[];
  }
  let { title = '', markers = [] }: Props = $props();

  let hasFailed = $state(false);

  async function save(): Promise<void> {
    const player = sharing.run?.player;
    hasFailed = isInAppBrowser;
    if (!player || hasFailed) return;
    try {
      const { saveTimelineImage } = await import('./timeline-image');
      await saveTimelineImage({ player, title, markers });
    } catch {
      hasFailed = true;
    }
  }
</script>

<button class="button quiet small" onclick={singleClick(save)}>{tr(stageText).saveImage}</button>
{#if hasFailed}<Alert
    message={tr(stageText).noDownloads}
    ondismiss={() => (hasFailed = false)}
  />{/if}
