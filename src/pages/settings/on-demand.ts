export { default as ClassList } from './ClassList.svelte';
export { default as DependencySettings } from './DependencySettings.svelte';
export { default as ErrorSettings } from './ErrorSettings.svelte';
export { default as FallbackSettings } from './FallbackSettings.svelte';
export { default as GuardSettings } from './GuardSettings.svelte';
export { default as PushRuleDialog } from './PushRuleDialog.svelte';
export { default as TrafficSettings } from './TrafficSettings.svelte';
