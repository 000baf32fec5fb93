import { mount } from 'svelte';
import './app.css';
import App from './pages/App.svelte';
import { startOffline } from './player/offline';
import { route } from './player/route.svelte';
import { watchTouches } from './player/touch-hold';

watchTouches(window);
mount(App, { target: document.getElementById('app') as HTMLElement });
document.getElementById('not-loaded')?.remove();
// A figure is on somebody else's page, whose reader has not asked for the whole app.
if (route.params.figure === undefined) startOffline();
