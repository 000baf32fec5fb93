/** Run by the build, in Node: the story with no figures, once in each language. */
import { render } from 'svelte/server';
import { language } from '../../i18n/language.svelte';
import { LANGUAGES } from '../../i18n/text';
import { formatAddress } from '../../player/address';
import NameBar from '../shell/NameBar.svelte';
import Story from './Story.svelte';

/** Svelte's own comments, and the style attributes that the Content-Security-Policy refuses. */
const UNWANTED = /<!--.*?-->| style="[^"]*"/g;

export function renderStory(): string {
  const stories = LANGUAGES.map((each) => {
    language.current = each;
    const body = render(NameBar).body + render(Story, { props: { linkTo: formatAddress } }).body;
    return `<div lang="${each === 'zh' ? 'zh-Hans' : each}">${body.replace(UNWANTED, '')}</div>`;
  });
  // The first paint waits for the last element: see scripts/built-story.js.
  return `<div id="built-story">${stories.join('')}<div id="built-story-end"></div></div>`;
}
