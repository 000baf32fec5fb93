<!-- All that a small screen has no room for. On a phone the wires and the sentence stay in view. -->
<script lang="ts" module>
  export type MenuTab = 'send' | 'timeline' | 'results' | 'settings';
</script>

<script lang="ts">
  import { bilingual } from '../../i18n/text';
  import { language, tr } from '../../i18n/language.svelte';
  import { displayName } from '../../i18n/names';
  import type { UrlRun } from '../../player/url-run.svelte';
  import Chips from '../../viz/flow/Chips.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Segmented from '../controls/Segmented.svelte';
  import DependencyChoice from '../settings/DependencyChoice.svelte';
  import MoreCommands from '../stage/MoreCommands.svelte';
  import ServiceModes from '../stage/ServiceModes.svelte';
  import Stage from '../stage/Stage.svelte';
  import { partsFor } from '../stage/stage-parts';
  import TimelinePanel from '../stage/TimelinePanel.svelte';
  import EventLog from './EventLog.svelte';
  import PresetHint from './PresetHint.svelte';
  import Sidebar from './Sidebar.svelte';
  import TimelineTools from './TimelineTools.svelte';
  import type { Tool } from './ToolDialog.svelte';

  interface Props {
    urlRun: UrlRun;
    tab: MenuTab;
    isEdited: boolean;
    /** Given where the screen behind has no room for the window and the gate. */
    showsWindow: boolean;
    ontab: (tab: MenuTab) => void;
    ontool: (tool: Tool) => void;
    onclose: () => void;
  }
  let { urlRun, tab, isEdited, showsWindow, ontab, ontool, onclose }: Props = $props();

  const TABS: MenuTab[] = ['send', 'timeline', 'results', 'settings'];
  const menuText = bilingual(
    { title: 'Menu', send: 'Send', timeline: 'Time', results: 'Results', settings: 'Settings' },
    { title: '菜单', send: '发送', timeline: '时间', results: '结果', settings: '设置' },
  );

  const text = $derived(tr(menuText));
  const tabs = $derived(TABS.map((value) => ({ value, label: text[value] })));
  const { player } = $derived(urlRun);
  const sorting = $derived(partsFor(player.scenario).filter((part) => part === 'sorting'));
  const withUsers = $derived(
    partsFor(player.scenario).filter((part) => part === 'limiter' || part === 'load'),
  );
</script>

<Dialog title={text.title} low {onclose}>
  {#snippet heading()}
    <Segmented label={text.title} options={tabs} value={tab} onchange={ontab} />
  {/snippet}

  {#if tab === 'send'}
    <DependencyChoice {player} />
    <ServiceModes {player} />
    <MoreCommands {player} showsKeys={false} ondone={onclose} />
  {:else if tab === 'timeline'}
    <TimelinePanel {player} />
    <div class="row"><TimelineTools {urlRun} {isEdited} /></div>
    <EventLog {player} />
  {:else if tab === 'results'}
    {#each player.scenario.dependencies as { name }, dependency (dependency)}
      <div>
        <strong>{displayName(name, language.current)}</strong>
        <Chips frame={player.frame} {dependency} />
      </div>
    {/each}
    <Stage {player} parts={[...withUsers, 'users']} />
    {#if showsWindow}<Stage {player} parts={['window', 'gate']} />{/if}
    <Stage {player} parts={['machine', ...sorting]} />
  {:else}
    <PresetHint {urlRun} {isEdited} />
    <Sidebar {urlRun} {isEdited} {ontool} onrun={onclose} />
  {/if}
</Dialog>
