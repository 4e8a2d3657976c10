// Answers from what offline.js has kept. It stores nothing itself, so it is the same for every release of a game.
// It is a file of its own beside the page, and no part of the page's script.

/** @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */

const home = new URL(".", location.href).href;
const keptPageUrl = `${home}index.html`;
/** How long a reader with a kept page waits for a host that does not answer. */
const patienceInMilliseconds = 4000;

/** @param {string} url */
const keptCopyOf = (url) => caches.match(url, { cacheName: `wend ${home}` }).catch(() => undefined);

/**
 * The host comes first, so that an update reaches the reader the next time that the game is opened.
 * @param {Request} request
 */
async function newestPage(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  const kept = await keptCopyOf(keptPageUrl);
  if (!kept) {
    return fetched;
  }
  const answered = fetched.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  /** @type {Promise<Response>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, patienceInMilliseconds, kept));
  return Promise.race([answered, tooLate]);
}

/**
 * An asset's name changes with its contents, so a kept one is never out of date.
 * @param {Request} request
 */
async function keptOrFetched(request) {
  return (await keptCopyOf(request.url)) ?? fetch(request);
}

addEventListener("fetch", (anyEvent) => {
  const event = /** @type {FetchEvent} */ (anyEvent);
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.mode === "navigate" && (url === home || url === keptPageUrl)) {
    event.respondWith(newestPage(event.request));
  } else if (url.startsWith(`${home}assets/`)) {
    event.respondWith(keptOrFetched(event.request));
  }
});

// The reader may lose the network before the page is opened a second time.
addEventListener("activate", () => Reflect.get(self, "clients").claim());
