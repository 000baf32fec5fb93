<!-- PresenterBar finds this button by its data attribute, to give the focus back. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { preferences } from '../../player/preferences.svelte';
  import { stageText } from '../stage/text';
  import { singleClick } from '../controls/repeat-clicks';
</script>

<button
  class="button quiet small"
  data-present
  onclick={singleClick(() => (preferences.presenting = true))}
>
  {tr(stageText).present}
</button>
