// The one HTML file and the SCORM package, each made in the Embed dialog as a teacher would.

import { readFileSync, writeFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./support/fixtures.js";
import { VALID_LINE } from "./support/grids.js";
import { PROJECT, SITE } from "./support/host.js";
import { coursePage } from "./support/hosts.js";
import { expectAccessible, expectLine, PHONE, without } from "./support/newspaper.js";
import { closeDialog, partsOf } from "./support/validator.js";

const TASK = without(0, 40);
const TITLE = 'Week 3: </script> & "threads"';

test.use(PHONE);

/** Locks the task, tries it, and opens Embed. */
async function openDialog(page, url) {
  await page.goto(`${url}#${TASK}`);
  const ui = partsOf(page);
  await ui.button("Lock").tap();
  await ui.button("6").tap();
  await ui.button("Embed").tap();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Title").fill(TITLE);
  return dialog;
}

async function save(dialog, name) {
  const [download] = await Promise.all([
    dialog.page().waitForEvent("download"),
    dialog.getByRole("button", { name: `Download the ${name}` }).tap(),
  ]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("the dialog previews its choices, and writes them into the frame and the tag", async ({
  page,
}) => {
  const dialog = await openDialog(page, "./");
  const preview = dialog.getByRole("group", { name: "Preview" });
  const snippet = (name) => dialog.getByRole("textbox", { name, exact: true });
  await expectLine(preview, TASK);
  await dialog.getByRole("radio", { name: "On Check" }).check();
  await dialog.getByRole("radio", { name: "Dark" }).check();
  await dialog.getByRole("checkbox", { name: "Regions" }).check();
  await dialog.getByLabel("Storage key").fill('a"b');
  await expect(partsOf(preview).verdict).toContainText("Not checked yet");
  await expect(preview.locator('[part="frame"]')).toHaveCSS("color-scheme", "dark");
  await expect(preview.getByRole("heading", { name: "Regions" })).toBeVisible();
  const fields = "exercise&amp;feedback=check&amp;panels=grid,regions&amp;theme=dark&amp;box=3x3";
  await expect(snippet("Frame")).toHaveValue(
    new RegExp(`#v=1&amp;${fields}&amp;cells=${TASK}" title="Week 3: &lt;`),
  );
  await expect(snippet("Tag")).toHaveValue(
    /<sudoku-validator exercise feedback="check" panels="grid,regions" theme="dark" storage-key="a&quot;b">\n0\t2/,
  );
  await expectAccessible(page);

  await closeDialog(page);
  await page.goto(`#${without(0).replace("02", "06")}`);
  await partsOf(page).button("Embed").tap();
  await dialog.getByRole("radio", { name: "Solve it" }).check();
  await expect(dialog.getByRole("alert")).toContainText("nobody can pass this exercise");
  const zip = dialog.getByRole("button", { name: "Download the SCORM" });
  await expect(zip).toBeDisabled();

  await closeDialog(page);
  await page.goto(`#${VALID_LINE}`);
  await partsOf(page).button("Embed").tap();
  await expect(dialog.getByRole("alert")).toContainText("there is nothing to do");
  await expect(zip).toBeDisabled();
});

test("the offline file makes one HTML file, which is finished from disk with no network", async ({
  page,
}, info) => {
  const dialog = await openDialog(page, `file://${SITE}/sudoku27-offline.html`);
  const { name, bytes } = await save(dialog, "HTML file");
  expect(name).toBe("Week-3-script-threads.html");
  writeFileSync(info.outputPath(name), bytes);

  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("blob:") || requests.push(request.url()),
  );
  await page.goto(`file://${info.outputPath(name)}`);
  const ui = partsOf(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expect(ui.verdict).toContainText("2 empty cells");
  await ui.button("6").tap();
  await ui.button("Check").tap();
  await expect(ui.verdict).toContainText("No mistakes");
  await page.reload();
  await expectLine(page, without(40));
  await ui.button("4").tap();
  await expect(ui.verdict).toContainText("Valid Sudoku");
  await expect(ui.button("Check")).toBeInViewport({ ratio: 1 });
  expect(new Set(requests)).toEqual(new Set([page.url()]));
  await expectAccessible(page);
});

/** A platform, around the scorm-again runtime. It keeps each commit as its server would. */
const playerOf = (launch) =>
  coursePage(`<meta name="viewport" content="width=device-width"><script src="scorm12.js"></script><script>
    API = new Scorm12API({ lmsCommitUrl: "commit", logLevel: 5, httpService: {
      processHttpRequest(url, { cmi }) {
        if (window.isDown) return { result: "false", errorCode: 101 };
        sessionStorage.cmi = JSON.stringify(cmi);
        return { result: "true", errorCode: 0 };
      },
      updateSettings() {},
    } });
    const { suspend_data, core } = JSON.parse(sessionStorage.cmi ?? "{}");
    if (core) API.loadFromJSON({ suspend_data, core: { lesson_status: core.lesson_status, score: core.score, entry: "resume" } });
  </script><iframe src="${launch}" title="Package" width="370" height="640"></iframe>`);

test("the SCORM package reports to a real runtime, and resumes from it", async ({ page, host }) => {
  const files = unzipSync((await save(await openDialog(page, "./"), "SCORM 1.2 zip")).bytes);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "text/xml");
    const resource = xml.querySelector(
      `resource[identifier="${xml.querySelector("item").getAttribute("identifierref")}"]`,
    );
    return {
      version: xml.querySelector("schemaversion").textContent,
      title: xml.querySelector("item title").textContent,
      type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      launch: resource.getAttribute("href"),
    };
  }, strFromU8(files["imsmanifest.xml"]));
  expect(manifest).toEqual({ version: "1.2", title: TITLE, type: "sco", launch: "index.html" });

  const platform = await host({
    pages: {
      "player.html": playerOf(`package/${manifest.launch}`),
      "package/index.html": Buffer.from(files[manifest.launch]),
      "scorm12.js": readFileSync(`${PROJECT}node_modules/scorm-again/dist/scorm12.min.js`),
    },
  });
  const frame = page.frameLocator("iframe");
  const ui = partsOf(frame);
  const expectRecorded = (status, score) =>
    expect
      .poll(() => page.evaluate(() => JSON.parse(sessionStorage.cmi).core))
      .toMatchObject({ lesson_status: status, score: { raw: score }, exit: "suspend" });
  await page.goto(`${platform.url}player.html`);
  await ui.button("6").tap();
  await expect(ui.verdict).toContainText("1 empty cell,");
  await expectRecorded("incomplete", "");

  // Leaving the activity ends the session, before the timer's commit.
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => [API.isTerminated(), localStorage.length])).toEqual([true, 0]);
  await page.reload();
  await expectLine(frame, without(40));
  await ui.button("9").tap();
  await expectRecorded("failed", "0");

  await page.evaluate(() => Object.assign(window, { isDown: true }).isDown);
  await ui.button("4").tap();
  await expect(frame.getByText("The gradebook did not take this")).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isDown: false }).isDown);
  await ui.button("Check").tap();
  await expect(frame.getByText("Recorded in the gradebook: passed.")).toBeVisible();
  await expectRecorded("passed", "100");

  await page.reload();
  await expectLine(frame, VALID_LINE);
  await ui.button("Reset").tap();
  await expect(ui.verdict).toContainText("2 empty cells");
  await page.locator("iframe").evaluate((frame) => frame.remove());
  await expectRecorded("passed", "100");

  await page.goto(`${platform.url}package/index.html`);
  await expect(page.getByText("No gradebook is connected")).toBeVisible();
});
