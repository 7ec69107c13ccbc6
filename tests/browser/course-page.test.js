import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { downloadOf } from "./support/files.js";
import { expect, openEngine, test } from "./support/fixtures.js";
import { PROJECT } from "./support/host.js";
import { paste } from "./support/presses.js";

// Users have stored links of this form. It may be added to, never changed.
const LINK = "course.html#v=1&seed=2027";

const STUDENT = "&side=student";

let known;

/** The set of the link, and a right output for each exercise by name. */
async function rightOutputs(page) {
  if (known) return known;
  await openEngine(page);
  known = await page.evaluate(async () => {
    const set = await engine.exercises({ seed: 2027 });
    const right = {};
    for (const { name, grid } of set.exercises) right[name] = (await engine.validate(grid)).report;
    return { set, right };
  });
  return known;
}

async function open(page, side = "") {
  const outputs = await rightOutputs(page);
  await page.goto(LINK + side);
  const [check, grids, marks] = ["Check my output", "Test grids", "Mark a class"].map((name) =>
    page.getByRole("region", { name }),
  );
  const pick = async (name, files) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name }).click(),
    ]);
    const named = ([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) });
    await chooser.setFiles(typeof files === "string" ? files : Object.entries(files).map(named));
  };
  return {
    ...outputs,
    check,
    grids,
    marks,
    pick,
    output: page.getByLabel("Your program's output"),
  };
}

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const saysValid = (report) => report.replace("Puzzle: invalid", "Puzzle: valid");

test("a student sees wrong and missing lines beside ours, and loses no text", async ({ page }) => {
  const { right, check, output, pick } = await open(page, STUDENT);
  const wrong = saysValid(right.zero).replace(/^Row:.*\n/m, "");
  await output.fill(wrong);
  await expect(check.getByRole("status")).toHaveText("Fail: 2 errors");
  await expect(check.getByRole("listitem")).toHaveText([
    /wrong-verdict.*Your line 63\s*Sudoku Puzzle: valid.*Ours.*Sudoku Puzzle: invalid/s,
    /missing-line.*Yours\s*missing.*Ours.*Row:/s,
  ]);

  await page.reload();
  await expect(check.getByRole("status")).toHaveText("Fail: 2 errors");

  await pick("Open output", { "out.txt": Buffer.from(`\ufeff${right.valid}`, "utf16le") });
  await expect(check.getByRole("status")).toHaveText("Pass: no errors");
  await pick("Open puzzle", { "other.txt": right.ten.split("\n").slice(0, 9).join("\n") });
  await expect(check.getByRole("listitem").first()).toContainText("wrong-grid");
  await pick("Open puzzle", { "short.txt": "1 2 3" });
  await expect(check.getByRole("alert")).toContainText("The puzzle cannot be read");
  await check.getByRole("button", { name: "Put back" }).click();
  await expect(output).toHaveValue(wrong);

  await page.getByLabel("Puzzle (optional)").clear();
  await output.fill(right.valid.replace(/^\S+(?= TRow)|(?<=^(Column|Row|Subgrid): )\S+/gm, "7f00"));
  await expect(check.getByRole("listitem")).toHaveText([/repeated-id/]);
  await expect(check.getByRole("status")).toContainText("little sign of threads");
  const with27 = await check.getByRole("listitem").textContent();
  await check.getByRole("radio", { name: "11 threads" }).check();
  await expect(check.getByRole("listitem")).not.toHaveText(with27);
});

test("a pasted puzzle replaces the last, and an output can be pasted in pieces", async ({
  page,
}) => {
  const { right, check, output } = await open(page, STUDENT);
  const puzzle = page.getByLabel("Puzzle (optional)");
  const lines = (name, ...range) =>
    right[name]
      .split(/(?<=\n)/)
      .slice(...range)
      .join("");
  await puzzle.fill(lines("ten", 0, 9));
  await paste(page, lines("valid", 0, 9));
  await output.fill(lines("valid", 0, 30));
  await paste(page, lines("valid", 30));
  await expect(puzzle).toHaveValue(lines("valid", 0, 9));
  await expect(check.getByRole("status")).toHaveText("Pass: no errors");
});

test("the grids and their zip are the seed's, and a damaged link makes none", async ({ page }) => {
  const { set, grids } = await open(page);
  const pictures = grids.getByRole("list", { name: "Exercises" }).getByRole("listitem");
  await expect(pictures).toContainText(set.exercises.map(({ fault }) => fault));
  const marked = (place) => pictures.nth(place).locator("text[data-look=clash]");
  await expect(marked(0)).toHaveCount(0);
  await expect(marked(9)).toHaveText(["0"]);
  await expect(marked(10)).toHaveText(["10"]);
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    grids.getByRole("button", { name: "Download zip" }).click(),
  ]);
  const files = Object.entries(unzipSync(await readFile(await zip.path())));
  expect(files.map(([path, bytes]) => ({ path, text: strFromU8(bytes) }))).toEqual(set.files);

  await grids.getByLabel("Seed").fill("41");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#v=1&seed=41$/);
  await page.goto("course.html#v=1&seed=4294967296");
  await expect(grids.getByRole("alert")).toContainText('"seed"');
  await expect(pictures).toHaveCount(0);
});

test("a formula cannot hide in a name, behind a semicolon or in full-width signs", async ({
  page,
}) => {
  const { right, marks, pick } = await open(page);
  const names = ["x;=1+1", "＝2+2"];
  await pick("Open files or a zip", {
    "class.zip": zipOf(Object.fromEntries(names.map((name) => [`${name}/out.txt`, right.valid]))),
  });
  const [, csv] = await downloadOf(marks.getByRole("button", { name: "Download CSV" }));
  expect(csv).toContain(`\n"x;'=1+1",`);
  expect(csv).toContain("\n'＝2+2,");
});

test("a student follows the teacher's link, runs the script, and is told the cause", async ({
  page,
}, info) => {
  const { check, pick } = await open(page);
  await page.getByRole("link", { name: "Link for students" }).click();
  const [name, script] = await downloadOf(
    page.getByRole("button", { name: "Download run-tests.sh" }),
  );
  writeFileSync(info.outputPath(name), script);
  const here = { cwd: info.outputPath(), env: { ...process.env, TIMEOUT: "60" } };
  execFileSync("cc", ["-pthread", "-DONLY_SUM", `${PROJECT}tests/fixtures/student.c`], here);
  execFileSync("sh", [name, "./a.out"], here);

  await pick("Open output", info.outputPath("transcript.txt"));
  await expect(check.getByRole("status")).toHaveText(/Fail: 2 errors\. \d+ of 42 runs pass/);
  await expect(check.getByText("Likeliest cause").locator("..")).toContainText(
    "checks only the sum",
  );
  const runs = check.getByRole("list", { name: "Runs" }).getByRole("listitem");
  await expect(runs.nth(0)).toHaveText("valid pass");
  await expect(runs.nth(11)).toHaveText("sum-45 wrong-region, wrong-verdict");
  await expect(check.getByRole("list", { name: "Findings" })).toContainText(
    /is doubled: at row \d, column \d/,
  );
  await page.reload();
  await expect(runs).toHaveCount(14);
});

/** The same reports from a thread pool of another student. */
const withIds = (report, prefix) =>
  report.replace(/^(?=\S+ TRow)|(?<=^(Column|Row|Subgrid): )/gm, prefix);

test("Canvas's zip is marked as the command marks it, and a reload keeps it", async ({
  page,
}, info) => {
  const { right, marks, pick } = await open(page);
  const work = (prefix) =>
    Object.entries(right).map(([name, text]) => [`${name}.txt`, withIds(text, prefix)]);
  const own = (start, files) =>
    files.map(([name, text], place) => [`${start}_${700 + place}_${name}`, text]);
  const zip = zipSync(
    Object.fromEntries([
      ...own(
        "zoë_11",
        work("a1a1").map(([name, text]) => [name, Buffer.from(`\ufeff${text}`, "utf16le")]),
      ),
      ...own("007_LATE_12", [
        ["hw3.zip", zipOf({ "zero.txt": saysValid(right.zero), "main.c": "int main;" })],
      ]),
      ...own("jd123_13", [["hw3.zip", zipOf(Object.fromEntries(work("b2b2")))]]),
      ...own("jd456_14", [["hw3.zip", zipOf(Object.fromEntries(work("b2b2")))]]),
      ...own("torn_15", [["hw3.zip", strToU8("not a zip")]]),
      ["roster.csv", strToU8("name")],
    ]),
  );
  writeFileSync(info.outputPath("submissions.zip"), zip);
  await pick("Open files or a zip", info.outputPath("submissions.zip"));
  const rows = [
    /Student/,
    /007\s*0\/14.*fail\s*wrong-verdict/s,
    /jd123\s*14\/14\s*copied/,
    /jd456\s*14\/14\s*copied/,
    /torn\s*0\/14\s*unreadable/,
    /zoë\s*14\/14\s*pass/,
  ];
  await expect(marks.getByRole("row")).toHaveText(rows);
  await expect(marks.getByRole("status")).toHaveText("5 students, 3 flagged.");
  await expect(marks.getByRole("list", { name: "of no student" })).toHaveText(/roster\.csv/);
  await expect(marks.getByRole("list", { name: "Flagged" }).getByRole("listitem")).toHaveText([
    /jd123.*a run of jd456/s,
    /jd456.*a run of jd123/s,
    /torn.*damaged zip/s,
  ]);

  const [name, csv] = await downloadOf(marks.getByRole("button", { name: "Download CSV" }));
  const command = [
    `${PROJECT}target/debug/sudoku27`,
    ["marks", info.outputPath("submissions.zip"), "--seed", "2027"],
  ];
  expect([name, csv]).toEqual([
    "SudokuMarks-2027.csv",
    `\ufeff${execFileSync(...command, { stdio: "pipe" })}`,
  ]);
  expect(csv).toContain(`\n007,${"not handed in,".repeat(9)}fail: wrong-verdict,`);

  await page.goto("course.html");
  await page.getByRole("radio", { name: "Teacher" }).check();
  await expect(marks.getByRole("row")).toHaveText(rows);
  await marks.getByRole("button", { name: "fail wrong-verdict" }).click();
  await expect(page.getByRole("dialog")).toContainText(/Their line 64\s*Sudoku Puzzle: valid/);
  await page.getByRole("button", { name: "Close" }).click();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  expect((await axe().analyze()).violations).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect((await axe().withRules("color-contrast").analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: "New seed" }).click();
  await expect(marks.getByRole("status")).toContainText("5 flagged. None matches");
  await marks.getByRole("button", { name: "Forget this class" }).click();
  await expect(marks.getByRole("table")).toHaveCount(0);
});

test("who is a student can be changed, for files that are picked or dropped", async ({
  page,
}, info) => {
  const { right, marks, pick } = await open(page);
  await pick("Open files or a zip", {
    "pupil-sum-45.txt": right["sum-45"],
    "valid_again_pupil.txt": right["valid-again"],
    "s1001.txt": right.ten,
    "torn.zip": "not a zip",
  });
  const students = marks.getByRole("rowheader");
  await expect(students).toHaveText(["pupil", "s1001", "torn"]);
  await pick("Open files or a zip", { "class.zip": "not a zip" });
  await expect(marks.getByRole("alert")).toContainText("damaged zip");
  await pick("Add late work", { "s1002.txt": right.zero });
  await expect(students).toHaveText(["pupil", "s1001", "s1002", "torn"]);
  await pick("Add late work", { "s1002.txt": right.valid });
  await expect(marks.getByRole("alert")).toContainText(
    "1 earlier file of the same name: s1002.txt",
  );

  for (const path of ["s1001/zero/out.txt", "s1002/deep/1.txt", ".git/config"]) {
    const file = info.outputPath("class", path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, right.zero);
  }
  mkdirSync(info.outputPath("class", "s1003"));
  await pick("Open a folder", info.outputPath("class", "s1001"));
  await expect(students).toHaveText(["s1001"]);

  const heading = marks.getByRole("heading", { name: "Mark a class" });
  await heading.scrollIntoViewIfNeeded();
  const { x, y } = await heading.boundingBox();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
  await expect(students).toHaveText(["s1001", "s1002", "s1003"]);
  // A slow disk: the store is busy for a second, and the choice must still outlast the reload.
  await page.evaluate(async () => {
    const opening = indexedDB.open("sudoku27-course");
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const store = opening.result.transaction("kept", "readwrite").objectStore("kept");
    const end = performance.now() + 1000;
    const hold = () => performance.now() < end && Object.assign(store.count(), { onsuccess: hold });
    hold();
  });
  await marks.getByLabel("Who is a student?").selectOption("one");
  await expect(students).toHaveText(["class"]);
  await page.reload();
  await expect(students).toHaveText(["class"]);
});

test("a long marking can be cancelled", async ({ page }) => {
  const { right, marks, pick } = await open(page);
  const runs = strToU8(Object.values(right).join("").repeat(3));
  const entries = Array.from({ length: 600 }, (_, place) => [`s${place}.txt`, runs]);
  await pick("Open files or a zip", {
    "class.zip": zipSync(Object.fromEntries(entries), { level: 1 }),
  });
  await expect(marks.getByLabel("Who is a student?")).toBeVisible();
  await marks.getByRole("button", { name: "Cancel" }).click();
  await expect(marks.getByRole("progressbar")).toHaveCount(0);
  await expect(marks.getByRole("table")).toHaveCount(0);
});
