<!-- The choice of a figure's pictures and control, with its preview and its code. -->
<script lang="ts">
  import * as v from 'valibot';
  import { language, tr } from '../../i18n/language.svelte';
  import { formatAddress, type Params } from '../../player/address';
  import { Kept } from '../../player/kept.svelte';
  import Choice from '../controls/Choice.svelte';
  import Toggle from '../controls/Toggle.svelte';
  import {
    controlsFor,
    figureParams,
    picturesFor,
    taskIndexOf,
    usualFigure,
    type Figure,
    type FigureControl,
    type Picture,
    type RunControl,
    type Subject,
  } from '../embed/figure';
  import { figureHeight } from '../embed/heights';
  import { figureText } from '../embed/text';
  import CopyLine from './CopyLine.svelte';
  import { embedText } from './embed-text';
  import FigurePreview from './FigurePreview.svelte';
  import { iframeCode } from './iframe-code';
  import { publicLink } from './public-link.svelte';

  interface Props {
    subject: Subject;
    path: string;
    params: Params;
    /** The names of the controls of a step's task. */
    taskLabels?: readonly string[];
  }
  let { subject, path, params, taskLabels = [] }: Props = $props();

  const choiceSchema = v.nullable(v.object({ pictures: v.array(v.string()), control: v.string() }));

  const text = $derived(tr(embedText));
  const choice = $derived(new Kept(`share/figure/${path}`, choiceSchema, null));
  const offered = $derived(picturesFor(subject));
  const controls = $derived(controlsFor(subject));
  // A choice that was made for another run holds as far as this one allows.
  const figure: Figure = $derived.by(() => {
    const usual = usualFigure(subject);
    const { pictures, control } = choice.current ?? usual;
    return {
      pictures: offered.filter((picture) => pictures.some((each) => each === picture)),
      control: controls.find((each) => each === control) ?? usual.control,
    };
  });
  const height = $derived(figureHeight(figure, subject));
  const fragment = $derived(
    formatAddress(path, { ...params, ...figureParams(figure), lang: language.current }),
  );
  const title = $derived(subject.scenario?.title || tr(figureText).product);

  function choose(changes: Partial<Figure>): void {
    const { pictures, control } = { ...figure, ...changes };
    choice.current = { pictures: [...pictures], control };
  }

  function toggle(picture: Picture, isOn: boolean): void {
    const others = figure.pictures.filter((each) => each !== picture);
    choose({ pictures: isOn ? [...others, picture] : others });
  }

  /** The preview comes last, so the fold moves up to make room for it. */
  function showPreview(pictures: HTMLElement): void {
    requestAnimationFrame(() => pictures.closest('details')?.scrollIntoView({ block: 'start' }));
  }

  function labelOf(control: FigureControl): string {
    return taskLabels[taskIndexOf(control)] ?? text.controls[control as RunControl];
  }
</script>

{#if offered.length === 0}
  <p class="note">{text.noPicture}</p>
{:else}
  <div class="pictures" role="group" aria-label={text.picturesLabel} {@attach showPreview}>
    {#each offered as picture (picture)}
      <Toggle
        label={text.pictures[picture]}
        checked={figure.pictures.includes(picture)}
        onchange={(isOn) => toggle(picture, isOn)}
      />
    {/each}
  </div>
  <Choice
    label={text.control}
    options={controls.map((value) => ({ value, label: labelOf(value) }))}
    value={figure.control}
    onchange={(control) => choose({ control })}
  />
  {#if subject.scenario?.question || subject.scenario?.askFirst}
    <p class="note">{text.noQuestion}</p>
  {/if}
  {#if figure.pictures.length === 0}
    <p class="note" role="status">{text.chooseOne}</p>
  {:else}
    <CopyLine
      label={text.code}
      action={text.copyCode}
      value={iframeCode(publicLink(fragment), title, height)}
    />
    <FigurePreview {fragment} {height} title={text.preview} />
  {/if}
{/if}

<style>
  .pictures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  }
</style>
