/**
 * Registers the service worker, which keeps the site for offline use and adds the isolation
 * headers that a host may lack. Headers apply only to a new load, hence one reload.
 */

const PAUSE_MS = 1200;

let lastActivity = Number.NEGATIVE_INFINITY;
let reloadAllowed = true;

for (const type of ["keydown", "input", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      lastActivity = performance.now();
    },
    { capture: true },
  );
}

/** For a page that holds something which no draft keeps, such as an open file. */
export function forbidReload(): void {
  reloadAllowed = false;
}

export async function installServiceWorker(beforeReload?: () => void): Promise<void> {
  const script = new URL("sw.js", location.href).href;
  try {
    const { serviceWorker } = navigator;
    const wasServed = serviceWorker.controller?.scriptURL === script;
    const other = await serviceWorker.getRegistration();
    const sameFolder = other?.scope === new URL(".", script).href;
    // Registering would evict another app's worker from this folder.
    if (sameFolder && other.active && other.active.scriptURL !== script) return;

    await activation(await serviceWorker.register(script));
    if (crossOriginIsolated || wasServed || wasReloaded()) return;
    await pauseInWork();
    if (!reloadAllowed) return;
    beforeReload?.();
    location.reload();
  } catch {
    // Blocked, sandboxed or on plain HTTP: the page goes on in the mode that it has.
  }
}

/** A load that was itself a reload never reloads. That rules out a loop, with no state to keep. */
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

/** A reload between two keys would lose the second. */
async function pauseInWork(): Promise<void> {
  while (performance.now() - lastActivity < PAUSE_MS) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}
