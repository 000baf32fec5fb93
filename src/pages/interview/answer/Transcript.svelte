<script lang="ts">
  import { paragraphOf, type Script } from '../../../course/answer/script';
  import { answerText } from './text';
  import { tr } from '../../../i18n/language.svelte';
  import { hrefOf } from '../../../player/route.svelte';
  import { markDone } from '../../learn/path';
  import Rich from '../../../viz/Rich.svelte';
  import SourceLinks from '../../controls/SourceLinks.svelte';

  let { script }: { script: Script } = $props();

  const text = $derived(tr(answerText));
</script>

<section class="card stack">
  <h2>{text.script}</h2>
  <dl>
    {#each script as point, index (point)}
      <dt>{index + 1}. {tr(point.title)}</dt>
      <dd><Rich text={tr(paragraphOf(point))} /><SourceLinks sources={point.sources} /></dd>
    {/each}
  </dl>
  <p class="row">
    <a class="button primary" href={hrefOf('interview/mock')} onclick={() => markDone('answer')}>
      {text.mock}
    </a>
    <a class="button" href={hrefOf('interview/questions')}>{text.toQuestions}</a>
  </p>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: 15rem minmax(0, 56rem);
    gap: 0.7rem 1rem;
    margin: 0;
    font-size: 1.07rem;
    line-height: 1.6;
  }

  dt {
    font-weight: 600;
  }

  dd {
    margin: 0;
  }

  @media (--phone) {
    dl {
      display: block;
    }

    dd {
      margin-bottom: 0.7rem;
    }
  }
</style>
