/**
 * Bundles what many screens share into few files. Left alone, the bundler makes a file for each
 * set of lazy imports, and a screen then loads some seventy small ones, which gzip badly.
 */
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/**
 * Each file holds its modules and all that they import, less what a file above it holds.
 * Paths are from `src/`. A screen that needs one module of a file loads all of it, so a module
 * that lighter screens share belongs higher up. e2e/size.spec.ts notices when one is misplaced.
 */
const FILES = {
  index: [
    'main.ts',
    'pages/shell/PageTitle.svelte',
    'pages/controls/Problem.svelte',
    'pages/controls/repeat-clicks.ts',
    'pages/controls/Segmented.svelte',
    'player/progress.svelte.ts',
    'player/browser.ts',
    'player/clock.ts',
  ],

  // Workers import these three, so they must need nothing of `index`.
  basics: [
    'i18n/format.ts',
    'breaker/reasons.ts',
    'breaker/states.ts',
    'breaker/windows/marks.ts',
    'scenario/limits.ts',
    'sim/random.ts',
  ],
  breaker: [
    'breaker/libraries.ts',
    'scenario/edits.ts',
    'scenario/faults.ts',
    'scenario/fleet.ts',
    'scenario/guard-settings.ts',
    'sim/service.ts',
    'sim/traffic.ts',
  ],
  sim: ['sim/simulate.ts', 'sim/answers.ts'],

  scenario: [
    'scenario/parse.ts',
    'scenario/presets/building-blocks.ts',
    'player/undo-stack.svelte.ts',
  ],
  link: ['player/run-link.ts'],
  prose: ['viz/Rich.svelte', 'pages/controls/SourceLinks.svelte', 'course/sources/resilience4j.ts'],
  drawing: [
    'sim/frame.ts',
    'sim/run.ts',
    'i18n/names.ts',
    'viz/OwnPicture.svelte',
    'viz/Panel.svelte',
    'viz/results.ts',
    'viz/text.ts',
    'viz/BreakerBadge.svelte',
    'viz/label-width.ts',
  ],
  stage: ['player/player.svelte.ts', 'pages/stage/StageLayout.svelte', 'player/open-run.ts'],

  pool: ['viz/flow/text.ts', 'viz/flow/PoolCells.svelte'],
  flow: ['viz/flow/Flow.svelte'],
  guards: ['viz/flow/GuardChips.svelte'],
  window: ['viz/WindowPicture.svelte'],
  gate: ['viz/gate/Gate.svelte'],
  machine: ['pages/stage/MachinePicture.svelte'],
  reasons: ['i18n/sentences.ts'],
  sentence: ['viz/Sentence.svelte'],
  inputs: ['pages/controls/IconButton.svelte', 'pages/controls/touch-sliders.ts'],
  timeline: ['pages/stage/TimelinePanel.svelte'],
  fields: [
    'pages/controls/NumberControl.svelte',
    'pages/controls/Fold.svelte',
    'pages/controls/Toggle.svelte',
  ],

  address: ['player/address-saver.svelte.ts', 'player/unknown-preset.ts'],
  sharing: ['pages/share/CopyLine.svelte', 'pages/share/LocalAddress.svelte'],
  presets: ['scenario/presets/presets.ts'],
  controls: [
    'pages/stage/InjectBar.svelte',
    'pages/stage/Shortcuts.svelte',
    'player/url-run.svelte.ts',
    'pages/stage/RunNotices.svelte',
    'pages/share/SaveImage.svelte',
    'pages/share/PresentButton.svelte',
  ],

  catalog: ['course/lessons/catalog.ts', 'course/lessons/path.ts'],
  learn: ['pages/learn/LearnPage.svelte', 'pages/learn/guide.ts', 'pages/learn/progress.ts'],
  lesson: ['pages/learn/LessonView.svelte', 'course/lessons/scenes.ts'],
};

function idOf(path) {
  return normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));
}

/** The modules and all that they import, apart from what they load by `import()`. */
function loadedWith(paths, graph) {
  const ids = new Set(paths.map(idOf));
  for (const id of ids) graph.getModuleInfo(id).importedIds.forEach((next) => ids.add(next));
  return ids;
}

/** A group for the bundler's `codeSplitting`. */
export function sharedFiles() {
  let files;
  return {
    includeDependenciesRecursively: false,
    name(id, graph) {
      files ??= Object.entries(FILES).map(([name, paths]) => [name, loadedWith(paths, graph)]);
      return files.find(([, ids]) => ids.has(id))?.[0] ?? null;
    },
  };
}
