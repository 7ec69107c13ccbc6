// The race lab's call and its page. tests/lab.rs replays the events of each fault.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, openEngine, test } from "./support/fixtures.js";
import { VALID } from "./support/grids.js";
import { ISOLATED } from "./support/host.js";
import { coursePage, otherSite } from "./support/hosts.js";

const FAULTS = ["no-join", "no-lock", "lost-update", "shared-argument", "deadlock"];
const MANY_WRONG = /^\s*([2-9]\d|100) of 100 runs went wrong/;

/** For each fault, whether it goes wrong often and its cure never, or the code of its refusal. */
const tryFaults = (page) =>
  page.evaluate(async (faults) => {
    const outcomes = [];
    for (const fault of faults) {
      try {
        const { runs, wrong, example } = await engine.lab({ fault, runs: 50 });
        const cured = await engine.lab({ fault, runs: 20, fixed: true });
        const checks = [example, cured.example].map(({ report }) => engine.checkReport(report));
        const passes = (await Promise.all(checks)).map(({ ok }) => ok);
        outcomes.push([runs, wrong >= 10, example.wrong, cured.wrong, ...passes]);
      } catch ({ code }) {
        outcomes.push(code);
      }
    }
    return outcomes;
  }, FAULTS);
const STRIKES = [50, true, true, 0, false, true];

const validate = (page) =>
  page.evaluate(async (text) => {
    const { verdict, mode, regions } = await engine.validate(text);
    return [verdict, mode, new Set(regions.map(({ threadId }) => threadId)).size];
  }, VALID);

/** Aborts a call that has far to go, with a validation in the middle of it. */
const cancel = (page, fault) =>
  page.evaluate(
    async ([fault, text]) => {
      const stop = new AbortController();
      let verdict;
      const onProgress = () => {
        verdict ??= engine
          .validate(text)
          .then(({ verdict }) => verdict)
          .finally(() => stop.abort());
      };
      const call = engine.lab({ fault, runs: 1e9, signal: stop.signal, onProgress });
      return [await call.catch(({ name }) => name), await verdict];
    },
    [fault, VALID],
  );

test("every fault runs on the engine's own threads, which validate afterwards", async ({
  page,
  host,
}) => {
  let isDown = true;
  const change = (path, answer) => {
    if (isDown && /lab-.*wasm/.test(path)) Object.assign(answer, { status: 503, headers: {} });
  };
  await openEngine(page, { url: (await host({ headers: ISOLATED, change })).url });
  const RIGHT = ["valid", "shared-memory", 27];
  expect(await validate(page)).toEqual(RIGHT);
  expect(await tryFaults(page)).toEqual(FAULTS.map(() => "wasm-missing"));
  expect(await validate(page)).toEqual(RIGHT);

  isDown = false;
  expect(await cancel(page, "deadlock")).toEqual(["AbortError", "valid"]);
  expect(await validate(page)).toEqual(RIGHT);
  await expect.poll(() => page.workers().length).toBe(28);
  expect(await tryFaults(page)).toEqual(FAULTS.map(() => STRIKES));
  expect(await validate(page)).toEqual(RIGHT);

  const { keys, refusals, counts } = await page.evaluate(async () => {
    const counts = [];
    let lab;
    for (const delay of Array(15).fill([0, 5, 20, 100]).flat()) {
      lab = await engine.lab({ fault: "lost-update", runs: 1, delay });
      let [count, isExplained] = [0, true];
      const seen = [];
      for (const { subject, kind, thread, value } of lab.example.events) {
        if (subject !== "count") continue;
        if (kind === "read") seen[thread] = count;
        else count = seen[thread] + 1;
        isExplained &&= value === count;
      }
      counts.push(
        isExplained &&
          lab.example.report.includes(`regions: ${count}\n`) &&
          lab.wrong === Number(count < 27),
      );
    }
    const bad = [
      {},
      { fault: "race" },
      { fault: "no-join", runs: 0 },
      { fault: "no-join", delay: 1e6 },
    ];
    const refusals = await Promise.all(bad.map((it) => engine.lab(it).catch(({ code }) => code)));
    const { example } = lab;
    const parts = [lab, example, example.threads[0], example.events[0]];
    await engine.close();
    return { keys: parts.map((part) => Object.keys(part).join(" ")), refusals, counts };
  });
  expect(counts).toEqual(Array(60).fill(true));
  expect(refusals).toEqual(Array(4).fill("bad-option"));
  expect(keys).toEqual([
    "fault fixed delay mode runs wrong example",
    "wrong summary report threads events cycle",
    "name threadId started finished",
    "thread time kind subject value text wrong related",
  ]);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("without shared memory, only what can truly happen is run", async ({ page }) => {
  await openEngine(page, { mode: "message-passing" });
  expect(await tryFaults(page)).toEqual([STRIKES, STRIKES, ...Array(3).fill("mode-unavailable")]);
  expect(await cancel(page, "no-join")).toEqual(["AbortError", "valid"]);
  expect(await validate(page)).toEqual(["valid", "message-passing", 27]);
  await openEngine(page, { mode: "single-thread" });
  expect(await tryFaults(page)).toEqual(FAULTS.map(() => "mode-unavailable"));
});

function partsOf(page) {
  const region = (name) => page.getByRole("region", { name, exact: true });
  return {
    region,
    button: (name) => page.getByRole("button", { name, exact: true }),
    tally: region("Runs").getByRole("status"),
    event: region("Timeline").getByRole("status"),
  };
}

test("a lecture: a race is caused, stepped through, saved and cured", async ({ page }) => {
  const { region, button, tally, event } = partsOf(page);
  await page.goto("lab.html#v=1&fault=lost");
  await expect(page.getByRole("alert")).toContainText('"fault" is missing or changed');
  await page.goto("lab.html#v=1&delay=300&fault=lost-update");
  await expect(region("Runs")).toContainText("Delay 300 µs");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await button("Run 100 times").click();
  await expect(tally).toHaveText(MANY_WRONG);
  await expect(event).toHaveText(/ both read \d+, and both wrote \d+\./);
  await expect(region("Check")).toContainText("their count falls short");
  await expect(region("Report").locator("mark")).toHaveText("Sudoku Puzzle: invalid");
  const firstFault = await event.textContent();
  await button("Back").click();
  await expect(event).not.toContainText("both");
  await button("Next fault").click();
  await expect(event).toHaveText(firstFault);
  await page.getByRole("slider", { name: "Event" }).press("End");
  await expect(event).toHaveText('The parent prints "Sudoku Puzzle: invalid".');

  await page.getByRole("switch", { name: "Cure" }).check();
  await button("Run once").click();
  await expect(tally).toContainText("It went right");
  await expect(region("Check")).toContainText("Pass: no errors");
  await expect(region("Timeline")).toContainText("holds the count lock");
  await expect(region("Runs")).toContainText("wrong with the fault, 0 of 1 wrong with the cure");
  expect(page.url()).toContain("#v=1&delay=300&fixed=1&fault=lost-update");

  await button("Chart all delays").click();
  await button("Cancel").click();
  await expect(tally).toHaveText("Cancelled.");
  await button("Chart all delays").click();
  await page.getByRole("radio", { name: "Deadlock" }).check();
  await button("Chart all delays").click();
  await expect(tally).toHaveText(MANY_WRONG);
  await expect(
    region("Runs").getByRole("listitem").filter({ hasText: "of 100 wrong" }),
  ).toHaveCount(9);
  await expect(page.getByRole("img", { name: "The cycle of waits" })).toContainText("held by");
  await expect(region("Check")).toContainText("opposite orders");
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  const [file] = await Promise.all([page.waitForEvent("download"), button("Download SVG").click()]);
  expect(file.suggestedFilename()).toBe("deadlock.svg");
  const picture = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      return [svg.namespaceURI, svg.querySelector(".wait").getAttribute("stroke"), svg.textContent];
    },
    await readFile(await file.path(), "utf8"),
  );
  expect(picture).toEqual([
    "http://www.w3.org/2000/svg",
    expect.stringMatching(/^rgb/),
    expect.stringMatching(/Subgrid 9.*held by/s),
  ]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 340, height: 700 }, hasTouch: true, colorScheme: "dark" });

  test("a sandboxed frame runs what it can, and says where the rest would", async ({
    page,
    host,
  }) => {
    const link = `${(await host()).url}lab.html#v=1&fault=deadlock`;
    const body = `<iframe src="${link}" sandbox="allow-scripts" style="width: 100%; border: 0"></iframe>
      <script>onmessage = ({ data }) => { document.querySelector("iframe").height = data.height; };</script>`;
    const course = await host({ pages: { "course.html": coursePage(body) } });
    await page.goto(`${otherSite(course.url)}course.html`);
    const frame = page.frameLocator("iframe");
    const { region, button, tally, event } = partsOf(frame);
    await expect(tally).toContainText("no two workers have the same lock");
    await expect(frame.getByRole("link", { name: "in its own tab" })).toHaveAttribute(
      "href",
      /#v=1&.*deadlock$/,
    );
    await expect(frame.getByRole("navigation")).toBeHidden();

    await frame.getByRole("radio", { name: "No lock" }).tap();
    await button("Run once").tap();
    await expect(tally).toContainText(/It went (wrong|right)/);
    await region("Timeline").getByText("Row 4", { exact: true }).tap();
    await expect(event).toContainText("Row 4 prints");
    await button("Embed").tap();
    await expect(frame.getByRole("textbox")).toHaveValue(/^<iframe src="http.*&amp;fault=no-lock"/);
    const overflow = ({ scrollWidth, clientWidth, scrollHeight, clientHeight }) => [
      scrollWidth - clientWidth,
      scrollHeight - clientHeight,
    ];
    await expect.poll(() => frame.locator("html").evaluate(overflow)).toEqual([0, 0]);
  });
});
