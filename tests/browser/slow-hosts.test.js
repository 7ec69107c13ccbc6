// Slow is not dead, and dead ends in a message. Most of each test is waiting, so cases overlap.

import { setTimeout as sleep } from "node:timers/promises";
import { ISOLATION_HEADERS } from "../../scripts/static-host.ts";
import { openFiles } from "./support/files.js";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { ISOLATED } from "./support/host.js";
import { expectValidIn, otherSite, withFrame } from "./support/hosts.js";
import { partsOf, puzzleText } from "./support/validator.js";

const isWorkerScript = (path) => path.includes("-worker-");
const never = () => new Promise(() => {});

/** Every mode line that the page's validator has shown, without its figures. */
async function recordModes(page) {
  await page.addInitScript(() => {
    window.modes = new Set();
    addEventListener("sudoku-result", async ({ target }) => {
      await target.updateComplete;
      modes.add(target.shadowRoot.querySelector('[part="mode"]').textContent.split(" · ")[0]);
    });
  });
  return () => page.evaluate(() => [...modes]);
}

test("one worker script that comes 4 s late is waited for", async ({ context, host }) => {
  // Under the strict policy each worker loads the script itself, so the ninth is a thread's.
  const cases = [
    [ISOLATION_HEADERS, 1, "Shared memory"],
    [ISOLATED, 9, "Shared memory"],
    [{}, 1, "Message passing (no shared memory here)"],
  ];
  const run = async ([headers, nth, mode]) => {
    let scripts = 0;
    const site = await host({
      headers: { ...headers, "Cache-Control": "no-store" },
      change: (path) => isWorkerScript(path) && ++scripts === nth && sleep(4000),
    });
    const page = await context.newPage();
    const modes = await recordModes(page);
    await page.goto(site.url);
    await expect.poll(modes, { timeout: 20_000 }).toEqual([mode]);
    expect(scripts).toBeGreaterThanOrEqual(nth);
  };
  await Promise.all(cases.map(run));
});

test("while the workers are later still, the page says so, and then climbs back", async ({
  page,
  host,
}) => {
  const arrive = {};
  const [shared, plain] = ["shared", "plain"].map(
    (build) =>
      new Promise((resolve) => {
        arrive[build] = resolve;
      }),
  );
  const site = await host({
    headers: ISOLATION_HEADERS,
    change: (path) => isWorkerScript(path) && (path.includes("shared") ? shared : plain),
  });
  await page.goto(site.url);
  const { mode } = partsOf(page);
  await expect(mode).toContainText("Single thread (still waiting for the workers) · 1 thread", {
    timeout: 20_000,
  });
  arrive.plain();
  await expect(mode).toContainText(
    "Message passing (still waiting for shared memory) · 27 threads",
  );
  arrive.shared();
  await expectValidIn(() => page, "Shared memory");
  await expect.poll(() => page.workers().length).toBe(28);
});

test("workers that could not be loaded are tried again, for the threads and for jobs", async ({
  page,
  host,
}) => {
  let isDown = true;
  const site = await host({
    headers: ISOLATION_HEADERS,
    change(path, answer) {
      if (isDown && isWorkerScript(path)) Object.assign(answer, { status: 503, headers: {} });
    },
  });
  await page.goto(site.url);
  const ui = partsOf(page);
  await ui.text.fill(puzzleText([1, 1, 0]));
  await expect(ui.verdict).toContainText("It has one solution");
  await expect(ui.mode).toContainText(
    "Single thread (the workers did not start: a download failed)",
  );
  expect(page.workers()).toEqual([]);

  isDown = false;
  // It tries again only when it is used, and not at once.
  let edits = 0;
  const edit = async () => {
    await ui.text.fill(puzzleText([1, 1, 0], [2, 1 + (++edits % 9), 0]));
    await expect(ui.verdict).toContainText("It has one solution");
    return page.workers().length;
  };
  await expect.poll(edit).toBe(29);
  await expect(ui.mode).toContainText("Shared memory · 27 threads");
});

/** Sends half of a file, and leaves the connection open. */
function halfway(answer) {
  const half = answer.body.subarray(0, answer.body.length / 2);
  answer.body = (async function* () {
    yield half;
    await never();
  })();
}

test("a stalled download ends in Try again, and one that trickles does not", async ({
  browser,
  context,
  host,
}) => {
  /** Opens `path` on a host whose wasm stalls, waits for the message, mends the host and tries again. */
  const afterStall = async (path, stall, { meanwhile, within = context } = {}) => {
    let isStalling = true;
    const site = await host({
      headers: path.startsWith("embed") ? {} : ISOLATION_HEADERS,
      change: (path, answer) => isStalling && /\.wasm|-carrier-/.test(path) && stall(answer, path),
    });
    const page = await within.newPage();
    let scope = page;
    if (path.startsWith("embed")) {
      const frame = withFrame(site.url + path, 'sandbox="allow-scripts"');
      const course = await host({ pages: { "course.html": frame } });
      await page.goto(`${otherSite(course.url)}course.html`, { waitUntil: "commit" });
      scope = page.frameLocator("iframe");
    } else {
      await page.goto(site.url + path);
    }
    await meanwhile?.(page);
    await expect(scope.getByText("The download has stalled"), path).toBeVisible({
      timeout: 30_000,
    });
    isStalling = false;
    await scope.getByRole("button", { name: "Try again" }).click();
    await expect(scope.getByText("The download has stalled")).toBeHidden();
    return scope;
  };

  const validator = async () => {
    const openFile = (page) => openFiles(page, { "mine.txt": puzzleText([1, 1, 2]) });
    const ui = partsOf(await afterStall("index.html", halfway, { meanwhile: openFile }));
    await expect(ui.verdict).toContainText("Invalid Sudoku");
    await expect(ui.text).toHaveValue(puzzleText([1, 1, 2]));
    await expect(ui.mode).toContainText("Shared memory");
  };
  const shows = async (path, stall, text) =>
    expect((await afterStall(path, stall)).getByText(text).first()).toBeVisible();
  const trickle = async () => {
    const site = await host({
      headers: ISOLATION_HEADERS,
      change(path, answer) {
        const { body } = answer;
        if (!path.endsWith(".wasm")) return;
        answer.body = (async function* () {
          for (let piece = 0; piece < 8; piece++) {
            yield body.subarray(piece * 2000, piece < 7 ? (piece + 1) * 2000 : undefined);
            if (piece < 7) await sleep(3400);
          }
        })();
      },
    });
    const page = await context.newPage();
    const modes = await recordModes(page);
    await page.goto(site.url);
    await expect.poll(modes, { timeout: 45_000 }).toEqual(["Shared memory"]);
    expect(site.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  };
  /** Try again must not join the service worker's own stalled download. */
  const underServiceWorker = async () => {
    const stall = (answer, path) => {
      if (!path.includes("tools-")) return;
      answer.headers["Cache-Control"] = "max-age=31536000";
      halfway(answer);
    };
    const within = await browser.newContext({ serviceWorkers: "allow" });
    // The solver's download, the one that stalls, begins only when the validator has answered.
    const meanwhile = (page) => expect(partsOf(page).mode).toContainText("Shared memory");
    const page = await afterStall(`#0${VALID_LINE.slice(1)}`, stall, { meanwhile, within });
    await expect(partsOf(page).verdict).toContainText("It has one solution");
    await within.close();
  };
  await Promise.all([
    underServiceWorker(),
    validator(),
    trickle(),
    shows(`embed.html#${VALID_LINE}`, never, "Valid Sudoku"),
    shows("puzzles.html", never, "12 puzzles"),
    shows("search.html", halfway, "Generated from seed 1"),
    shows("magic.html", never, "Start from seed"),
    shows("course.html#v=1&seed=2027", never, "of seed 2027"),
  ]);
});

test("a host that revalidates is asked for the workers' script once", async ({ page, host }) => {
  const scriptsWith = async (policy) => {
    const site = await host({
      headers: {
        ...ISOLATION_HEADERS,
        "Cache-Control": "max-age=0",
        "Content-Security-Policy": policy,
      },
    });
    await page.goto(site.url);
    await expectValidIn(() => page, "Shared memory");
    return site.requests.filter(isWorkerScript);
  };
  expect(await scriptsWith("frame-ancestors 'self'")).toHaveLength(1);
  expect(
    await scriptsWith("worker-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"),
  ).toHaveLength(1);
  // With no blobs each worker must ask, and requests for one URL would go one by one.
  expect(new Set(await scriptsWith("worker-src 'self'")).size).toBe(6);
});

test("a solve and a batch whose download failed can each be tried again", async ({
  page,
  host,
}) => {
  let isDown = true;
  const site = await host({
    headers: { ...ISOLATION_HEADERS, "Cache-Control": "no-store" },
    change(path, answer) {
      if (isDown && /tools-.*wasm/.test(path)) Object.assign(answer, { status: 503, headers: {} });
    },
  });
  const ui = partsOf(page);
  const mend = async (button) => {
    await expect(page.getByRole("alert")).toContainText("the server answered 503");
    isDown = false;
    await ui.button(button).click();
  };
  await page.goto(site.url);
  await ui.text.fill(`${VALID_LINE}\n${VALID_LINE}`);
  await mend("Run again");
  await expect(page.getByText("2 puzzles checked")).toBeVisible();

  isDown = true;
  await page.goto(`${site.url}?again#0${VALID_LINE.slice(1)}`);
  await mend("Try again");
  await expect(ui.verdict).toContainText("It has one solution");
  await expect(page.getByRole("group", { name: "Grade" })).toContainText("Easy, rated 1.0");
});
