<!--
  The front page's words and layout. The build renders it with no figures, so each has a place of
  fixed size: the grid areas `picture`, `caption`, `buttons` and `again`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CATALOG } from '../../course/lessons/catalog';
  import { tr } from '../../i18n/language.svelte';
  import { LICENSES_FILE } from '../../player/licenses-file';
  import { CHAPTER_IDS, CHAPTERS, type ChapterId } from './chapters';
  import ChapterWords from './ChapterWords.svelte';
  import { startText } from './text';
  import { WAYS, type LinkTo } from './ways';
  import WaysOn from './WaysOn.svelte';

  interface Props {
    linkTo: LinkTo;
    figure?: Snippet<[ChapterId]>;
  }
  let { linkTo, figure }: Props = $props();

  const [first, ...others] = CHAPTER_IDS;
  const text = $derived(tr(startText));
</script>

{#snippet place(id: ChapterId)}
  {#if figure}{@render figure(id)}{:else}<div class="reserved"></div>{/if}
{/snippet}

{#snippet lessonLink(id: ChapterId)}
  {const { lesson } = $derived(CHAPTERS[id])}
  <a class="more" href={linkTo(`learn/${lesson}`)}>{text.lesson(tr(CATALOG[lesson].title))}</a>
{/snippet}

<article>
  <section class="figured opening" data-chapter={first}>
    <div class="words">
      <h1>{text.headline}</h1>
      <p class="muted">{text.lead}</p>
    </div>
    {@render place(first)}
    <p class="more muted">{text.scrollOn}</p>
    <a class="hurry" href={WAYS.interview(linkTo)}>{text.hurry}</a>
  </section>

  <div>
    <WaysOn {linkTo} isStrip />
    <section class="prose">
      <ChapterWords id={first} />
      {@render lessonLink(first)}
    </section>
    {#each others as id (id)}
      <section class="figured" data-chapter={id}>
        <ChapterWords {id} />
        {@render place(id)}
        {@render lessonLink(id)}
      </section>
    {/each}
  </div>

  <section class="prose stack ending">
    <h2>{text.ending}</h2>
    <p>{text.summary}</p>
    <p class="muted">{text.real}</p>
    <WaysOn {linkTo} />
    <a class="licenses" href={LICENSES_FILE}>{text.licenses}</a>
  </section>
</article>

<style>
  article {
    --margin: max(2rem, (100% - 80rem) / 2);
    --strip-height: 4.8rem;
    --small-screen-height: 100vh;
    background: var(--card);
    font-size: 1.25rem;
    line-height: 1.55;
  }

  /* Unlike `--screen-height`, it stands still as a phone's browser hides its bars. */
  @supports (height: 100svh) {
    article {
      --small-screen-height: 100svh;
    }
  }

  article :global(h2) {
    font-size: 1.5em;
    line-height: 1.25;
  }

  section {
    padding: 4.5rem var(--margin);
  }

  section:nth-of-type(odd):not(.opening) {
    background: var(--page);
  }

  .prose {
    padding-inline: max(var(--margin), (100% - 54rem) / 2);
  }

  .ending .muted {
    margin-bottom: 1rem;
  }

  .licenses {
    place-self: center;
    margin-top: 1.5rem;
    padding: 0.4rem;
    color: var(--muted);
    font-size: 0.9rem;
  }

  .figured {
    display: grid;
    grid-template:
      '. . . picture' 1fr
      'words words . picture' auto
      'caption caption . picture' 4.7em
      'buttons buttons . picture' 46px
      'more again . picture' minmax(3.4rem, auto)
      '. . . picture' 1fr
      / minmax(0, 1fr) 6.5rem 6% 52%;
    min-height: 38rem;
  }

  .opening {
    min-height: min(38rem, var(--small-screen-height) - var(--header-height) - var(--strip-height));
    padding-block: 1.5rem;
  }

  .words {
    grid-area: words;
    padding-bottom: 1rem;
  }

  h1 {
    margin-bottom: 0.35em;
    font-size: clamp(2rem, 3.5vw, 3.3rem);
    letter-spacing: -0.02em;
    line-height: 1.13;
    text-wrap: balance;
  }

  /* The line breaks at the comma. */
  h1:lang(zh) {
    letter-spacing: 0;
    line-height: 1.25;
    max-width: 9em;
    word-break: keep-all;
  }

  .reserved {
    grid-area: picture;
    border-radius: var(--radius);
    background: var(--well);
  }

  .more,
  .hurry {
    place-self: center start;
    padding-block: 0.4rem;
    font-size: 1.05rem;
    line-height: 1.3;
    text-decoration: none;
  }

  .more {
    display: inline-block;
    grid-area: more;
  }

  .hurry {
    display: none;
  }

  a:hover {
    text-decoration: underline;
  }

  @media (--not-phone) and (max-width: 1000px) {
    article {
      font-size: 1.1rem;
    }
  }

  @media (--phone) {
    article {
      --margin: max(1rem, (100% - 34rem) / 2);
      --strip-height: 42px;
      font-size: 16px;
      line-height: 1.5;
    }

    article :global(h2) {
      font-size: 1.35em;
    }

    section {
      padding-block: 2.2rem 1.6rem;
    }

    .figured {
      grid-template:
        'words words' auto
        'picture picture' 300px
        'caption caption' 76px
        'buttons buttons' 46px
        'more again' minmax(44px, auto)
        / minmax(0, 1fr) auto;
      min-height: 0;
    }

    .opening {
      grid-template-rows: auto minmax(190px, 1fr) 76px 46px 40px;
      min-height: min(
        50rem,
        var(--small-screen-height) - var(--header-height) - var(--bottom-bar-height)
      );
      padding-block: 0.9rem 0;
    }

    .words {
      padding-bottom: 0.5rem;
      font-size: 15px;
      line-height: 1.4;
    }

    h1 {
      margin-bottom: 0.25em;
      font-size: clamp(1.55rem, 6.9vw, 2.2rem);
    }

    .more,
    .hurry {
      font-size: 1rem;
    }

    .hurry {
      display: block;
      grid-area: again;
      font-weight: 600;
    }

    /* "Start over" takes its place. */
    :global(.again) ~ .hurry {
      display: none;
    }
  }

  @media (--sideways-phone) {
    article {
      --margin: 1rem;
    }

    .figured {
      grid-template:
        'words words words words' auto
        'caption caption . picture' 84px
        'buttons buttons . picture' 46px
        'more again . picture' minmax(44px, auto)
        '. . . picture' 76px
        / minmax(0, 1fr) auto 1rem 50%;
    }

    .opening {
      grid-template-rows: auto 84px 46px 40px minmax(10px, 1fr);
    }
  }

  /* The figures will never come. */
  @media (scripting: none) {
    .figured {
      display: block;
      min-height: 0;
    }

    .hurry {
      display: none;
    }
  }
</style>
