// Keeps a copy of the game's files, so that it starts offline. It leaves every other request alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = [
  "./", "style.css", "font.ttf", "font_small.ttf", "icon.png", "logo.png", "eaglekeep.js", "eaglekeep_bg.wasm",
  "display.js", "dom.js", "files.js", "input.js", "main.js", "messages.js", "server.js", "storage.js", "touch.js",
  "canvas.js", "draft-player.js", "find-server.js", "editor.html", "codemirror.js", "editor/dialog.js", "editor/draft.js",
  "editor/example.js", "editor/forecast.js", "editor/forecast-worker.js", "editor/main.js", "editor/style.css", "editor/text.js",
].map((name) => new URL(name, worker.registration.scope).href);

// One site may have several copies of the game. `scripts/web` fills in the hash.
const PREFIX = `eaglekeep ${worker.registration.scope} `;
const CACHE = `${PREFIX}__BUILD_HASH__`;

async function install() {
  const cache = await caches.open(CACHE);
  // The browser asks whether its own copies are current, so nothing is downloaded twice.
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && FILES.includes(url)) {
    event.respondWith(caches.match(url, { cacheName: CACHE, ignoreVary: true }).then((copy) => copy ?? fetch(event.request)));
  }
});
