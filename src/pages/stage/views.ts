import type Flow from '../../viz/flow/Flow.svelte';
import type Gate from '../../viz/gate/Gate.svelte';
import type Sentence from '../../viz/Sentence.svelte';
import type WindowPicture from '../../viz/WindowPicture.svelte';
import type InjectBar from './InjectBar.svelte';
import type MachinePicture from './MachinePicture.svelte';
import type TimelinePanel from './TimelinePanel.svelte';

/** The component that draws each usual part. The stage loads those of the rarer parts itself. */
export interface StageViews {
  flow?: typeof Flow;
  controls?: typeof InjectBar;
  sentence?: typeof Sentence;
  machine?: typeof MachinePicture;
  window?: typeof WindowPicture;
  gate?: typeof Gate;
  timeline?: typeof TimelinePanel;
}
