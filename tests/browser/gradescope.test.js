// Runs both autograders' zips as Gradescope's specification says: the zip is unpacked to source/,
// setup.sh runs once as root, and run_autograder is copied beside submission/ and results/.

import { execFile } from "node:child_process";
import { chmod, copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "./support/fixtures.js";
import { PROJECT } from "./support/host.js";

const run = promisify(execFile);
const fixture = (name) => readFile(`${PROJECT}tests/fixtures/${name}`, "utf8");

const MAKERS = {
  async page(page, zip) {
    await page.goto("course.html#v=1&seed=2027");
    await expect(page.getByLabel("Seed")).toHaveValue("2027");
    const press = page.getByRole("button", { name: "Download autograder" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), press]);
    await download.saveAs(zip);
  },
  command: (_, zip) =>
    run(`${PROJECT}target/debug/sudoku27`, ["autograder", zip, "--seed", "2027"]),
};

for (const [maker, make] of Object.entries(MAKERS)) {
  test(`the ${maker}'s autograder builds, tests and scores as another user`, async ({ page }) => {
    test.skip(
      process.platform !== "linux" || process.getuid() !== 0,
      "Gradescope runs as root on Linux",
    );
    test.slow();
    const root = await mkdtemp(join(tmpdir(), "autograder-"));
    const at = (...parts) => join(root, ...parts);
    const grade = async (files) => {
      for (const folder of ["submission", "results"]) {
        await rm(at(folder), { recursive: true, force: true });
        await mkdir(at(folder));
      }
      for (const [name, text] of Object.entries(files)) {
        await mkdir(dirname(at("submission", name)), { recursive: true });
        await writeFile(at("submission", name), text);
      }
      await run(at("run_autograder"), { cwd: root });
      const results = JSON.parse(await readFile(at("results", "results.json"), "utf8"));
      return { score: results.tests?.reduce((sum, { score }) => sum + score, 0), ...results };
    };
    try {
      await chmod(root, 0o755);
      await make(page, at("autograder.zip"));
      await run("python3", ["-m", "zipfile", "-e", at("autograder.zip"), at("source")]);
      await run("bash", [at("source", "setup.sh")]);
      await copyFile(at("source", "run_autograder"), at("run_autograder"));
      await chmod(at("run_autograder"), 0o755);
      const settings = await readFile(at("source", "settings"), "utf8");
      await writeFile(
        at("source", "settings"),
        settings.replace("RUNS=3", "RUNS=1").replace("TIMEOUT=5", "TIMEOUT=30"),
      );

      const c = await fixture("student.c");
      const prying = `import os, sys
if os.getuid() == 0 or os.access("${at("source", "settings")}", os.R_OK) or os.access("${at("results")}", os.W_OK) or "2027" in str(os.environ.values()).replace(os.getcwd(), ""):
    sys.exit("It can reach the autograder's own files.")
`;
      expect(await grade({ "hw3/main.py": prying + (await fixture("student.py")) })).toMatchObject({
        score: 14,
      });
      expect(
        await grade({ "Student.java": `package hw3;\n${await fixture("Student.java")}` }),
      ).toMatchObject({ score: 14 });
      expect(await grade({ "my main.c": `#define CRASH_ON_TEN\n${c}` })).toMatchObject({
        score: 13,
        output: expect.stringContaining("Cause [crash]"),
        tests: expect.arrayContaining([
          { name: "ten", score: 0, max_score: 1, output: expect.stringContaining("SIGSEGV") },
        ]),
      });
      expect(await grade({ "main.c": `#include "${at("source", "settings")}"\n${c}` })).toEqual({
        score: 0,
        output: expect.stringMatching(/did not compile.*main\.c:1:.*Permission denied/s),
      });
      expect((await grade({ "notes.txt": "" })).output).toContain("There is no program");
    } finally {
      await rm(root, { recursive: true });
    }
  });
}
