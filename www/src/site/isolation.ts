/**
 * Registers the service worker, which keeps the site for offline use and adds the isolation
 * headers that a host may lack. Headers apply only to a new load, hence one reload.
 */

let hasBegun = false;
let isReloading = false;

for (const type of ["keydown", "pointerdown", "focusin", "input", "paste", "dragenter", "wheel"]) {
  addEventListener(type, begin, { capture: true, passive: true });
}

/** Someone who has begun is never reloaded: no draft keeps the focus, a dialog or a job under way. */
function begin(): void {
  hasBegun = true;
  // The page is still on show while the new one is fetched.
  if (isReloading) stop();
  isReloading = false;
}

/** Resolves to whether a reload would now give the page shared memory. */
export async function installServiceWorker(): Promise<boolean> {
  const script = new URL("sw.js", location.href).href;
  try {
    const { serviceWorker } = navigator;
    // In Chromium, registering again brings back a worker that has just unregistered itself.
    if (serviceWorker.controller?.scriptURL === script) return false;
    const other = await serviceWorker.getRegistration();
    const sameFolder = other?.scope === new URL(".", script).href;
    // Registering would evict another app's worker from this folder.
    if (sameFolder && other.active && other.active.scriptURL !== script) return false;

    await activation(await serviceWorker.register(script));
    return !crossOriginIsolated;
  } catch {
    // Blocked, sandboxed or on plain HTTP: the page goes on in the mode that it has.
    return false;
  }
}

export function reloadUnlessBegun(): void {
  // Isolating a page empties its history entry, which may hold the only draft.
  if (hasBegun || wasReloaded() || history.state) return;
  isReloading = true;
  location.reload();
}

/**
 * A load that was itself a reload never reloads, which rules out a loop with no state to keep. WebKit
 * calls a reload that isolates "navigate", but then the service worker has served the page.
 */
function wasReloaded(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return load?.type !== "navigate" && load?.type !== "back_forward";
}

function activation(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const look = (): void => {
      if (worker?.state === "activated") resolve();
      if (!worker || worker.state === "redundant") reject(new Error("It did not install."));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}
