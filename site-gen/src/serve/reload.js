// Reloads the page when `fortyfive serve` has built the site again.

const shown = new URL(import.meta.url).search.slice(1);
const RETRY_MS = 500;

/** @type {AbortController | undefined} */
let watching;

/** @param {AbortSignal} signal */
async function watch(signal) {
  while (!signal.aborted) {
    try {
      const response = await fetch(new URL(`version?${shown}`, import.meta.url), { signal });
      if (!response.ok) throw new Error(response.statusText);
      if ((await response.text()) !== shown) return location.reload();
    } catch {
      // The server has stopped, and may come back.
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// A browser allows only six connections to a host, so a hidden tab gives up its own.
function watchWhileVisible() {
  watching?.abort();
  if (document.hidden) return;
  watching = new AbortController();
  watch(watching.signal);
}

document.addEventListener("visibilitychange", watchWhileVisible);
watchWhileVisible();

// A built site that was once served from this address may have left its worker and its files.
for (const registration of (await navigator.serviceWorker?.getRegistrations()) ?? []) await registration.unregister();
for (const name of (await globalThis.caches?.keys()) ?? []) {
  if (name.startsWith("fortyfive-")) await caches.delete(name);
}
