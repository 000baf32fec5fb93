/**
 * The service worker. It keeps every file of its release, and takes over as soon as it has them.
 * The code editor's files are kept only for somebody who has opened it.
 * Files of earlier releases stay for as long as an open tab may still ask for them.
 */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { isEditorFile, KEEP_EDITOR } from './editor-files';
import { LICENSES_FILE } from './licenses-file';

/** The DOM's types and a worker's cannot be loaded together, so these are the parts in use. */
interface WorkerEvent extends Event {
  readonly request: Request;
  readonly data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const NETWORK_PATIENCE_MS = 2000;
const ASK_AGAIN_MS = 3000;

const { scope } = self.registration;
const precache = new PrecacheController();
const manifest = self.__WB_MANIFEST;
precache.addToCacheList(manifest.filter(({ url }) => !isEditorFile(url)));

const EDITOR_CACHE = `editor-${scope}`;
const editorFiles = manifest.map(({ url }) => new URL(url, scope).href).filter(isEditorFile);

async function keepEditor(): Promise<void> {
  const cache = await caches.open(EDITOR_CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(editorFiles.filter((url) => !kept.includes(url)));
}

async function dropEarlierEditors(): Promise<void> {
  if (!(await caches.has(EDITOR_CACHE))) return;
  const cache = await caches.open(EDITOR_CACHE);
  const earlier = (await cache.keys()).filter(({ url }) => !editorFiles.includes(url));
  await Promise.all(earlier.map((request) => cache.delete(request)));
}

/** The host's page if it answers soon, so that one reload brings a new release; else ours. */
async function page(request: Request): Promise<Response> {
  const fromHost = fetch(request, { cache: 'no-cache' });
  const patience = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fromHost.catch(() => null), patience]);
  if (response && response.status < 400) return response;
  return (await precache.matchPrecache('index.html')) ?? fromHost;
}

/** Scripts and styles have a hash in their name, so those of any release can be told apart. */
async function file(request: Request): Promise<Response> {
  const key = precache.getCacheKeyForURL(request.url) ?? request.url;
  const cacheName = isEditorFile(request.url) ? EDITOR_CACHE : precache.strategy.cacheName;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** A tab reports the address of its script. If it is alone and current, the rest can go. */
async function dropEarlierReleases(event: WorkerEvent): Promise<void> {
  const clients = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tabs = (clients as { url: string }[]).filter(({ url }) => url.startsWith(scope));
  const isCurrent = precache.getCacheKeyForURL(String(event.data)) !== undefined;
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (tabs.length !== 1 || !isCurrent || isUpdating) return;
  await precache.activate(event);
  await dropEarlierEditors();
}

/** Workbox fetches one file at a time, which could outlast a visit. Hashed ones go all at once. */
async function install(event: WorkerEvent): Promise<void> {
  const hashed = [...precache.getURLsToCacheKeys()].filter(([url, key]) => url === key);
  await Promise.all(hashed.map(([url]) => precache.strategy.handle({ event, request: url })));
  await precache.install(event);
  if (await caches.has(EDITOR_CACHE)) await keepEditor();
  await self.skipWaiting();
  // Chrome can leave this worker waiting if the old one was still serving the page just then.
  setTimeout(() => self.skipWaiting(), ASK_AGAIN_MS);
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  event.waitUntil(event.data === KEEP_EDITOR ? keepEditor() : dropEarlierReleases(event));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (request.mode !== 'navigate' || path === LICENSES_FILE) event.respondWith(file(request));
});
