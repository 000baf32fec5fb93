<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { keepScroll } from '../../player/kept-scroll.svelte';
  import { hrefOf } from '../../player/route.svelte';
  import PageTitle from '../shell/PageTitle.svelte';
  import { builtStory } from './built-story';
  import LiveFigure from './LiveFigure.svelte';
  import { noteScroll } from './scrolling';
  import Story from './Story.svelte';
  import { startText } from './text';

  // Whoever began to read before the script came stays where they are.
  keepScroll(builtStory() ? scrollY : 0);
  builtStory()?.remove();
</script>

<svelte:window onscroll={noteScroll} />
<PageTitle title={tr(startText).title} />

<Story linkTo={hrefOf}>
  {#snippet figure(id)}<LiveFigure {id} />{/snippet}
</Story>
