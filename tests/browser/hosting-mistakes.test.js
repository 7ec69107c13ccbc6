import { ISOLATION_HEADERS } from "../../scripts/static-host.ts";
import { expect, test } from "./support/fixtures.js";
import { ISOLATED, STRICT_POLICY } from "./support/host.js";
import { expectValidIn, otherSite, withElement } from "./support/hosts.js";
import { partsOf } from "./support/validator.js";

const policy = (text) => ({ ...ISOLATION_HEADERS, "Content-Security-Policy": text });
const forWasm = (changes) => (path, answer) => {
  if (path.endsWith(".wasm")) Object.assign(answer, changes);
};

test("the site breaks no rule of a strict policy, and contacts no other origin", async ({
  page,
  baseURL,
}) => {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(baseURL) || complaints.push(request.url()),
  );
  await page.goto("");
  await expectValidIn(() => page, "Shared memory");
  await partsOf(page).button("Embed").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(complaints).toEqual([]);
});

test("a policy that forbids workers gives one thread, and says so", async ({ page, host }) => {
  await page.goto((await host({ headers: policy(`${STRICT_POLICY}; worker-src 'none'`) })).url);
  await expectValidIn(() => page, "Single thread");
});

test("an element from another origin needs blob workers", async ({ page, host }) => {
  const site = await host({ headers: { "Access-Control-Allow-Origin": "*" } });
  for (const [workers, mode] of [
    ["blob:", "Message passing"],
    ["'self'", "Single thread"],
  ]) {
    const course = await host({
      headers: {
        "Content-Security-Policy": `default-src ${site.url} data: 'wasm-unsafe-eval'; worker-src ${workers}`,
      },
      pages: { "course.html": withElement(`${site.url}sudoku27.js`) },
    });
    await page.goto(`${otherSite(course.url)}course.html`);
    await expectValidIn(() => page, mode);
  }
});

test("headers on the page alone, and wasm of the wrong type, still give shared memory", async ({
  page,
  host,
}) => {
  const change = (path, answer) => {
    if (path === "") Object.assign(answer.headers, ISOLATION_HEADERS);
    if (path.endsWith(".wasm")) answer.headers["Content-Type"] = "text/plain";
  };
  await page.goto((await host({ change })).url);
  await expectValidIn(() => page, "Shared memory");
});

for (const [mistake, options, message] of [
  ["missing wasm", { change: forWasm({ status: 404 }) }, /\.wasm: the server answered 404.*upload/],
  ["an error page for wasm", { change: forWasm({ body: "<html>" }) }, /not WebAssembly.*upload/],
  ["forbidden WebAssembly", { headers: policy("default-src 'self'") }, /Add 'wasm-unsafe-eval'/],
]) {
  test(`${mistake} gets its cause and cure`, async ({ page, host }) => {
    await page.goto((await host({ headers: ISOLATED, ...options })).url);
    await expect(partsOf(page).verdict).toContainText(message);
    await expect(partsOf(page).text).toHaveValue(/^6\t2\t4/);
  });
}
