/**
 * Has the browser keep the whole site. A new release is fetched in the background and serves the
 * next page opened: no page is ever reloaded under a player.
 */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Without HTTPS, or with storage forbidden, the site needs its network.
  }
}
