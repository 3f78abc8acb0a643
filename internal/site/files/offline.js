// The service worker. The build puts VERSION and FILES in front of it.
// A new version takes over once all tabs of the old one are closed, so that two never mix.

/* global VERSION, FILES */

const PREFIX = `riposte ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/**
 * Keeps a file. A host may redirect index.html to its folder, and a browser shows no page that is kept as redirected.
 * @param {Cache} cache
 * @param {string} file
 */
async function keep(cache, file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} gave ${response.status}`);
  await cache.put(file, new Response(response.body, response));
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => keep(cache, file)));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await cache.match(address, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
