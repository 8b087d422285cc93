// Keeps a whole copy of one build of the site, and serves it when the network does not answer.
//
// Pages come from the network first, so a reader is never behind. They name their scripts and the
// engine by content (see export/site/assets.py), so each tab stays on the build that it opened,
// and none is ever made to reload.
import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import { cacheNameOf } from "./cache";

declare const self: ServiceWorkerGlobalScope & {
  /** Written by export/site/offline.py. */
  listing: { files: PrecacheEntry[]; onDemand: PrecacheEntry[]; boards: string[] };
};

const PATIENCE_SECONDS = 3;
const { files, onDemand, boards } = self.listing;
const { scope } = self.registration;
const cacheName = cacheNameOf(scope);

/** The address under which the copy lists a file. */
const plain = (url: string) => new URL(url, scope).href.replace(/(index\.html)?([?#].*)?$/, "");
const withoutHash = (url: string) => url.replace(/.*\/engine\/\w+\//, "");
const revisions = new Map(files.map(({ url, revision }) => [plain(url), revision]));

function copyOf(entries: PrecacheEntry[]) {
  // Other files have a checksum. A page that is not of this build fails the whole installation.
  const cacheWillUpdate = async ({
    request,
    response,
  }: {
    request: Request;
    response: Response;
  }) => {
    const page = /(\/|\.html)$/.test(plain(request.url));
    const mark = `<!-- revision ${revisions.get(plain(request.url))} -->`;
    return !page || (await response.clone().text()).includes(mark) ? response : null;
  };
  const controller = new PrecacheController({ cacheName, plugins: [{ cacheWillUpdate }] });
  controller.addToCacheList(entries);
  return controller;
}

const copy = copyOf([...files, ...onDemand]);

async function tabs() {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => url.startsWith(scope));
}

/** Fetches what the copy lacks, with the new version of each net that was used before. */
async function download(event: ExtendableEvent) {
  const held = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  const used = new Set(held.map(withoutHash));
  const missing = [...files, ...onDemand.filter(({ url }) => used.has(withoutHash(url)))].filter(
    ({ url }) => !held.includes(`${copy.getCacheKeyForURL(url)}`),
  );
  // Workbox stores a file only for an event of this type, but a browser may evict one at any time.
  const installation = { type: "install", waitUntil: event.waitUntil.bind(event) };
  await copyOf(missing).install(installation as ExtendableEvent);
}

async function install(event: ExtendableEvent) {
  // A browser looks for a new build from any page, but one with no board must load no engine.
  const open = (await tabs()).map(({ url }) => plain(url));
  if (!boards.some((board) => open.includes(plain(board)))) throw new Error("no board is open");
  await navigator.locks.request(cacheName, () => download(event));
  await self.skipWaiting();
}

/** A tab of this build is told once the copy is whole. If it is alone, older builds can go. */
async function confirm(event: ExtendableMessageEvent) {
  if (!copy.getCacheKeyForURL(event.data)) return;
  await download(event);
  await navigator.locks.request(cacheName, { ifAvailable: true }, async (lock) => {
    const alone = (await tabs()).every(({ id }) => id === (event.source as Client).id);
    const { installing, waiting } = self.registration;
    if (lock && alone && !installing && !waiting) await copy.activate(event);
  });
  event.source?.postMessage("whole");
}

const fresh = new NetworkOnly({
  networkTimeoutSeconds: PATIENCE_SECONDS,
  plugins: [
    {
      // The browser's own cache may hold a page whose scripts are gone.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      fetchDidSucceed: async ({ response }) => {
        if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
        return response;
      },
      handlerDidError: async ({ request }) =>
        (await copy.matchPrecache(plain(request.url))) ?? fetch(request),
    },
  ],
});

/** Offline, this does a server's work: it adds a missing slash, or says there is no such page. */
async function notListed(request: Request) {
  const address = new URL(request.url);
  address.pathname += "/";
  if (revisions.has(plain(address.href))) return Response.redirect(address);
  const page = await copy.matchPrecache("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

registerRoute(({ url }) => revisions.get(plain(url.href)), fresh);
registerRoute(
  ({ request }) => request.mode === "navigate",
  ({ request }) => fetch(request).catch(() => notListed(request)),
);
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request),
);

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("message", (event) => event.waitUntil(confirm(event)));
clientsClaim();
