import { chromiumOptions } from "../../scripts/chromium.ts";
import { test as base, expect } from "./support/fixtures.js";
import { VALID } from "./support/grids.js";
import { ISOLATED } from "./support/host.js";

const [SHARED, MESSAGES, SINGLE] = ["shared-memory", "message-passing", "single-thread"];
const POOLS = [SHARED, MESSAGES];

// Code to put before a worker's script.
const HANG = "for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
const NEVER_ANSWER = "self.postMessage = MessagePort.prototype.postMessage = () => {};";
/** Takes a thread's id away as it answers its parent, so that Rust panics when it next logs. */
const LOSE_ID = `{
  let wasm;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (Real, a) => (wasm = new Real(...a)) });
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (...message) {
    // That number is how wasm-bindgen passes None.
    if (!name.endsWith("parent")) wasm.exports.setThreadId(Number.MAX_SAFE_INTEGER);
    postMessage.apply(this, message);
  };
}`;
/** Empties a request in the parent's `nth` round of them, so that Rust panics in a thread. */
const garble = (nth) => `{
  let requests = 0;
  for (const { prototype } of [MessagePort, Worker]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (message) {
      const isDue = name.endsWith("parent") && typeof message === "number" && ++requests === 27 * ${nth};
      postMessage.call(this, isDue ? 0 : message);
    };
  }
}`;

/** Runs in the page. Swaps the next pool's trial run for a call that needs no thread. */
function skipTrial() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === "call") {
      Worker.prototype.postMessage = postMessage;
      message.argumentList[0].value = "decode";
      message.argumentList[1].value = [""];
    }
    postMessage.call(this, message, ...rest);
  };
}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isWorkerScript = (path) => /(shared|plain)-worker-/.test(path);

/** Runs in the page. `settle` gives a call's result or error. */
async function prepare(text) {
  window.sudoku27 = await import("./sudoku27.js");
  window.settle = (call) =>
    call().catch((error) =>
      error instanceof sudoku27.SudokuError ? `${error.code}: ${error.message}` : `raw ${error}`,
    );
  window.create = async (mode) => {
    window.engine = await sudoku27.createEngine({ mode });
    return engine.mode;
  };
  window.validate = async (puzzle = text) => {
    const { verdict, mode } = await engine.validate(puzzle);
    return `${verdict} in ${mode}`;
  };
}

const test = base.extend({
  /** Opens a page on a host of its own. `tab.change` may alter the host's answers at any time. */
  open: async ({ browser, host }, use) => {
    const pages = [];
    await use(async (change, within = browser) => {
      const tab = { change };
      const { url } = await host({
        headers: { ...ISOLATED, "Cache-Control": "no-store" },
        change: (path, answer) => tab.change?.(path, answer),
      });
      const page = await within.newPage();
      pages.push(page);
      await page.goto(`${url}blank.html`);
      await page.evaluate(prepare, VALID);
      const cdp = await within.newBrowserCDPSession();
      const workers = async () =>
        (await cdp.send("Target.getTargets")).targetInfos.filter(
          (target) => target.type === "worker" && target.url.includes(url),
        );
      return Object.assign(tab, {
        page,
        create: (mode) => page.evaluate((mode) => settle(() => create(mode)), mode),
        validate: () => page.evaluate(() => settle(validate)),
        /** The outcomes of `count` validations that are asked for at once. */
        validateMany: (count) =>
          page.evaluate(
            (length) => Promise.all(Array.from({ length }, () => settle(validate))),
            count,
          ),
        countWorkers: async () => (await workers()).length,
        /** Ends one of the pool's workers. One that is blocked can only be stopped from outside. */
        async kill(role, mode) {
          if (role === "parent" || mode === MESSAGES) {
            for (const worker of page.workers()) {
              const end = (role) => name.endsWith("parent") === (role === "parent") && !close();
              if (await worker.evaluate(end, role).catch(() => true)) return;
            }
          }
          const { targetId } = (await workers()).find(({ title }) => !title.endsWith("parent"));
          const { sessionId } = await cdp.send("Target.attachToTarget", { targetId });
          const message = JSON.stringify({ id: 1, method: "Runtime.terminateExecution" });
          await cdp.send("Target.sendMessageToTarget", { sessionId, message });
        },
        async expectNoWorkerAfterClose() {
          await page.evaluate(() => window.engine?.close());
          await expect.poll(tab.countWorkers, { intervals: [100] }).toBe(0);
        },
      });
    });
    await Promise.all(pages.map((page) => page.close()));
  },
});

/** Puts `code` before each worker script whose path has `name` in it. */
function prefix(code, name = "") {
  return (path, answer) => {
    if (isWorkerScript(path) && path.includes(name)) answer.body = code + answer.body;
  };
}

/** Most of a fault's test is waiting, so cases overlap. They set out apart, to share the cores. */
function sideBySide(cases, run, gap = 1400) {
  return Promise.all(cases.map((item, index) => sleep(index * gap).then(() => run(item))));
}

test("a thread or the parent dies, idle or in a call", async ({ open }) => {
  const cases = [
    { mode: SHARED, role: "thread", busy: false },
    { mode: MESSAGES, role: "parent", busy: false },
    { mode: SHARED, role: "thread", busy: true },
    { mode: MESSAGES, role: "thread", busy: true },
  ];
  await sideBySide(
    cases,
    async ({ mode, role, busy }) => {
      const tab = await open();
      expect(await tab.create(mode)).toBe(mode);
      if (busy) {
        // Other calls keep coming, and their answers must not hide the one that is lost.
        await tab.page.evaluate(() => {
          window.chatter = setInterval(() => engine.decode("1").catch(() => {}), 100);
        });
      }
      const firstFailure = () =>
        tab.page.evaluate(async () => {
          for (;;) {
            const outcome = await settle(validate);
            if (!outcome.startsWith("valid")) return outcome;
            await new Promise((resolve) => setTimeout(resolve, 20));
          }
        });
      const calls = busy && firstFailure();
      await tab.kill(role, mode);
      const label = JSON.stringify({ mode, role, busy });
      expect(await (calls || firstFailure()), label).toMatch(/^worker-failed: .*no answer/);
      expect(await tab.validate(), label).toBe(`valid in ${mode}`);
      await tab.expectNoWorkerAfterClose();
    },
    1000,
  );
});

test("a Rust panic's message reaches its caller, and the calls behind it work", async ({
  open,
}) => {
  const panics = {
    [SHARED]: [LOSE_ID, "a thread is given its id"],
    [MESSAGES]: [garble(1), "the parent read these cells"],
  };
  await sideBySide(POOLS, async (mode) => {
    const [code, message] = panics[mode];
    const tab = await open(prefix(code));
    await tab.page.evaluate(skipTrial);
    expect(await tab.create(mode)).toBe(mode);
    tab.change = undefined;
    expect(await tab.validateMany(6)).toEqual([
      expect.stringMatching(`^worker-failed: .*Rust panicked: ${message}`),
      ...new Array(5).fill(`valid in ${mode}`),
    ]);
    await tab.expectNoWorkerAfterClose();
  });

  const tab = await open(prefix(LOSE_ID + garble(1)));
  expect(await tab.create(SHARED)).toMatch(/^mode-unavailable: .*a thread is given its id/);
  await tab.create(SINGLE);
  const outcome = await tab.page.evaluate(() =>
    settle(async () => {
      const clock = performance;
      window.performance = undefined;
      return validate().finally(() => Object.assign(window, { performance: clock }));
    }),
  );
  expect(outcome).toMatch(/^worker-failed: .*Rust panicked: every supported host has a clock/);
  expect(await tab.validate()).toBe(`valid in ${SINGLE}`);
  // Both pools start, and fail their trial run.
  await tab.create();
  expect(await tab.validate()).toBe(`valid in ${SINGLE}`);
});

test("threads that the parent started fail a call as the page's do", async ({ open }) => {
  const tab = await open((path, answer) => {
    // Only a parent from a blob starts its own.
    delete answer.headers["Content-Security-Policy"];
    prefix(garble(4))(path, answer);
  });
  await tab.create(MESSAGES);
  expect(await tab.validateMany(4)).toEqual([
    `valid in ${MESSAGES}`,
    `valid in ${MESSAGES}`,
    expect.stringMatching("^worker-failed: .*\\(Rust panicked: the parent read these cells"),
    `valid in ${MESSAGES}`,
  ]);
  await expect.poll(tab.countWorkers).toBe(28);
  await tab.kill("thread", MESSAGES);
  expect(await tab.validate()).toMatch(/^worker-failed: .*no answer/);
  expect(await tab.validate()).toBe(`valid in ${MESSAGES}`);
  await tab.expectNoWorkerAfterClose();
});

test("a fault in a job worker fails that call alone", async ({ open }) => {
  // Rust asks for a random number only where a call has no seed.
  const tab = await open((path, answer) => {
    if (path.includes("tools-worker-"))
      answer.body = `Math.random = () => { throw new Error("No dice"); };${answer.body}`;
  });
  const outcomes = await tab.page.evaluate(async () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
    await create();
    const start = (seed) => settle(async () => (await engine.generateMagic({ seed })).seed);
    const queued = await Promise.all([1, undefined, 2, 3].map(start));
    // This count has its worker in mid-job when the faulty call comes to share it.
    let faulty;
    const onProgress = () => {
      faulty ??= start();
    };
    const { count } = await engine.count(".".repeat(81), { limit: 3_000_000, onProgress });
    return [...queued, await faulty, count];
  });
  const fault = expect.stringMatching(/^worker-failed: .*No dice/);
  expect(outcomes).toEqual([1, fault, 2, 3, fault, 3_000_000]);
  await tab.expectNoWorkerAfterClose();
});

test("memory is refused, at the start or in a call", async ({ open, playwright }) => {
  const withPages = async (limit, run) => {
    const flag = `--js-flags=--wasm-max-mem-pages=${limit}`;
    const browser = await playwright.chromium.launch(chromiumOptions(flag));
    await open(undefined, browser)
      .then(run)
      .finally(() => browser.close());
  };
  const overfill = async (tab, mode) => {
    expect(await tab.create(mode)).toBe(mode);
    expect(await tab.page.evaluate(() => settle(() => validate("1\t".repeat(4e6))))).toMatch(
      /^worker-failed: .*out of memory/,
    );
    expect(await tab.validate()).toBe(`valid in ${mode}`);
    await tab.page.evaluate(() => engine.close());
  };
  await Promise.all([
    withPages(1, async (tab) => {
      expect(await tab.create()).toMatch(/^(mode-unavailable|wasm-unsupported): .*memory/i);
    }),
    // Enough for one thread, but not for the stacks of 27.
    withPages(40, async (tab) => {
      expect(await tab.create(SHARED)).toMatch(/^mode-unavailable: .*memory/);
      expect(await tab.create()).toBe(MESSAGES);
      expect(await tab.validate()).toBe(`valid in ${MESSAGES}`);
    }),
  ]);
  await withPages(120, async (tab) => {
    for (const mode of [...POOLS, SINGLE]) await overfill(tab, mode);
  });
});

test("a pool that never starts gives way to the next mode", async ({ open }) => {
  const endless = (name) => (path) =>
    isWorkerScript(path) && path.includes(name) ? new Promise(() => {}) : undefined;
  // The page's own download and the parents' come first, so the ninth is a thread's.
  const ninth = (change) => {
    const counts = {};
    return (path, answer) => {
      counts[path] = (counts[path] ?? 0) + 1;
      return counts[path] === 9 ? change(path, answer) : undefined;
    };
  };
  const cases = [
    [ninth(prefix(NEVER_ANSWER)), SINGLE],
    [endless(""), SINGLE],
    [prefix(HANG), SINGLE],
    [endless("shared"), MESSAGES],
    [ninth(prefix(HANG, "shared")), MESSAGES],
    [prefix(HANG)],
  ];
  await sideBySide(cases, async ([change, expected]) => {
    const tab = await open(change);
    if (expected) {
      await tab.create();
      // On a busy machine the page's own thread may stand in for a while.
      await expect.poll(tab.validate).toBe(`valid in ${expected}`);
      expect(await tab.page.evaluate(() => engine.mode)).toBe(expected);
    } else {
      expect(await tab.create(MESSAGES)).toMatch(
        /^mode-unavailable: The message-passing mode cannot start: no answer/,
      );
    }
    await tab.expectNoWorkerAfterClose();
  });
});

test("a mode that was asked for and cannot start says why", async ({ page, host }) => {
  const { url } = await host({ headers: { "Content-Security-Policy": "worker-src 'none'" } });
  await page.goto(`${url}blank.html`);
  await page.evaluate(prepare, VALID);
  const start = (mode) => page.evaluate((mode) => settle(() => create(mode)), mode);
  expect(await start(SHARED)).toMatch(/^mode-unavailable: .*COOP and COEP/);
  expect(await start(MESSAGES)).toMatch(/^mode-unavailable: .*refused to start a worker/);
  expect(await start()).toBe(SINGLE);
});

test("close ends the calls in flight, also during a restart, and may be repeated", async ({
  open,
}) => {
  const tab = await open();
  const closeDuringCalls = (delay) =>
    tab.page.evaluate(async (delay) => {
      const calls = Array.from({ length: 20 }, () => settle(validate));
      if (delay !== undefined) await new Promise((resolve) => setTimeout(resolve, delay));
      await Promise.all([engine.close(), engine.close()]);
      return Promise.all([...calls, settle(validate)]);
    }, delay);
  const closed = "closed: This engine is closed. Make another with createEngine().";
  for (const mode of [...POOLS, SINGLE]) {
    await tab.create(mode);
    expect(await closeDuringCalls(), mode).toEqual(new Array(21).fill(closed));

    // Those that were answered in time come first.
    await tab.create(mode);
    const outcomes = await closeDuringCalls(0);
    const answered = outcomes.indexOf(closed);
    expect(outcomes, mode).toEqual(
      Array.from({ length: 21 }, (_, call) => (call < answered ? `valid in ${mode}` : closed)),
    );
    expect(outcomes.at(-1)).toBe(closed);
  }

  tab.change = prefix(garble(2));
  await tab.create(MESSAGES);
  expect(await tab.validate()).toMatch(/^worker-failed/);
  tab.change = prefix(NEVER_ANSWER);
  expect(await closeDuringCalls(200)).toEqual(new Array(21).fill(closed));
  await tab.expectNoWorkerAfterClose();
});

test("a busy page is not a fault", async ({ open }) => {
  const tab = await open();
  await tab.create(SHARED);
  const outcome = tab.page.evaluate(async () => {
    const { postMessage } = Worker.prototype;
    // From the moment that the call is sent, for longer than it may go unanswered.
    Worker.prototype.postMessage = function (...message) {
      Worker.prototype.postMessage = postMessage;
      postMessage.apply(this, message);
      setTimeout(() => {
        for (const end = performance.now() + 3500; performance.now() < end; );
      });
    };
    return validate();
  });
  expect(await outcome).toBe(`valid in ${SHARED}`);
});

test("50 rounds of createEngine, a validation and close leave no worker", async ({ open }) => {
  const tab = await open((_, answer) => {
    answer.headers["Cache-Control"] = "max-age=60";
  });
  const pools = Array.from({ length: 50 }, (_, round) => POOLS[round % 2]);
  const outcomes = await tab.page.evaluate(async (pools) => {
    const outcomes = [];
    for (const mode of pools) {
      await window.engine?.close();
      await create(mode);
      outcomes.push(await validate());
    }
    return outcomes;
  }, pools);
  expect(outcomes).toEqual(pools.map((mode) => `valid in ${mode}`));
  await expect.poll(tab.countWorkers).toBe(28);
  await tab.expectNoWorkerAfterClose();
});
