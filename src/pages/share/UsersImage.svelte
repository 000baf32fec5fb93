<!-- What users get, for a saved image: a strip for each dependency of each lane, and a legend. -->
<script lang="ts">
  import { formatPercent } from '../../i18n/format';
  import { language, tr } from '../../i18n/language.svelte';
  import { displayName } from '../../i18n/names';
  import type { Run } from '../../sim/run';
  import { answered } from '../../sim/totals';
  import AnswerFill from '../../viz/users/AnswerFill.svelte';
  import { answersIn, calledByUsers, columnsOf, layersOf } from '../../viz/users/columns';
  import { usersText } from '../../viz/users/text';
  import { laneLetter } from '../compare/text/lanes';

  interface Props {
    runs: readonly Run[];
    until: number;
    width: number;
    /** The timeline's, so that both have one scale. */
    inset: number;
  }
  let { runs, until, width, inset }: Props = $props();

  const LABEL_HEIGHT = 24;
  const PLOT_HEIGHT = 44;
  const STRIP_HEIGHT = LABEL_HEIGHT + PLOT_HEIGHT;
  const KEY_WIDTH = 130;

  const words = $derived(tr(usersText));
  const pxPerMs = $derived((width - inset) / runs[0].scenario.durationMs);
  const strips = $derived(
    runs.flatMap((run, lane) => {
      const frame = run.frameAt(until);
      return calledByUsers(frame).map((dependency) => {
        const { spec, totals } = frame.dependencies[dependency];
        const share = formatPercent((100 * totals.succeeded) / (answered(totals) || 1), 0);
        const name = displayName(spec.name, language.current);
        return {
          letter: runs.length > 1 ? laneLetter(lane) : '',
          label: `${words.title} · ${share} ${words.answers.succeeded} · ${name}`,
          columns: columnsOf(frame, run.samples, dependency),
        };
      });
    }),
  );
  const keysTop = $derived(strips.length * STRIP_HEIGHT + 10);
</script>

<svg {width} height={keysTop + 20} fill="var(--ink)">
  {#each strips as { letter, label, columns }, index (index)}
    <g transform="translate({inset} {index * STRIP_HEIGHT + LABEL_HEIGHT})">
      <text y="-6">{label}</text>
      <text x="-6" y="26" text-anchor="end">{letter}</text>
      <rect width={width - inset} height={PLOT_HEIGHT} fill="var(--well)" />
      {#each layersOf(columns, pxPerMs, PLOT_HEIGHT) as { answer, path } (answer)}
        <AnswerFill {answer} {path} />
      {/each}
    </g>
  {/each}
  {#each answersIn(strips.flatMap(({ columns }) => columns)) as answer, index (answer)}
    <g transform="translate({inset + index * KEY_WIDTH} {keysTop})">
      <AnswerFill {answer} path="M0 0h20v10H0z" />
      <text x="26" y="10">{words.answers[answer]}</text>
    </g>
  {/each}
</svg>
