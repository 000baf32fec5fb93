/**
 * Bundles the stage and its engine into few files. Left alone, the bundler makes a file for each
 * set of lazy imports, and a screen then loads some seventy small ones, which gzip badly.
 */
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

/** All that these import is grouped. Paths are from `src/pages/`. */
const STAGE = ['stage/Stage.svelte', '../player/run-link.ts'];

/** Screens that need only some of it. Modules share a file if the same screens need them. */
const LIGHTER_SCREENS = [
  ['learn/LessonList.svelte', 'interview/Overview.svelte', 'interview/mock/Mock.svelte'],
  [
    'interview/answer/Answer.svelte',
    'interview/cheat-sheet/CheatSheet.svelte',
    'interview/incidents/IncidentList.svelte',
    'interview/questions/Questions.svelte',
    '../course/questions/questions.ts',
  ],
  ['interview/drills/Drills.svelte'],
  ['start/StartPage.svelte', 'start/picture/BreakerPicture.svelte'],
  ['tune/TunePage.svelte', 'your-config/ConfigStep.svelte'],
  ['compare/proposal/ProposalPage.svelte'],
  ['compare/ComparePage.svelte'],
];

function idOf(path) {
  return normalizePath(fileURLToPath(new URL(`../src/pages/${path}`, import.meta.url)));
}

/** The modules and all that they import, apart from what they load by `import()`. */
function loadedWith(paths, graph) {
  const ids = new Set(paths.map(idOf));
  for (const id of ids) graph.getModuleInfo(id).importedIds.forEach((next) => ids.add(next));
  return ids;
}

/** A group for the bundler's `codeSplitting`. */
export function sharedFiles() {
  let shell, stage, screens;
  return {
    includeDependenciesRecursively: false,
    name(id, graph) {
      shell ??= loadedWith(['../main.ts'], graph);
      stage ??= loadedWith(STAGE, graph);
      screens ??= LIGHTER_SCREENS.map((paths) => loadedWith(paths, graph));
      if (shell.has(id)) return 'index';
      if (!stage.has(id)) return null;
      return `stage-${screens.map((ids) => Number(ids.has(id))).join('')}`;
    },
  };
}
