/** sudoku27-offline.html: every page, with all that it loads. See www/src/site/one-file.ts. */

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import type { Build } from "./builds.ts";
import { COMMON, classicScript } from "./esbuild.ts";
import { inlineBuilds } from "./inline.ts";
import { oneFileScript } from "./one-file.ts";
import { readPages, readPartial } from "./page.ts";

/** An element that makes sense only with a site around it. */
const HOSTED = /<link[^>]* data-hosted[^>]*>|<([\w-]+)[^>]* data-hosted[^>]*>.*?<\/\1>/gs;
const SCRIPT = /<script[^>]* src="([^"]+)"[^>]*><\/script>/g;
const STYLE_SHEET = /<link rel="stylesheet" href="([^"]+)">/g;

export async function bundleOffline(builds: Build[]): Promise<string> {
  const pages = [...readPages()].map(([name, html]) => `"${name}": ${pageSource(html)}`);
  const contents = `import { showPage } from "./src/site/one-file.ts"; showPage({ ${pages} });`;
  // A file on disk is never isolated, so the builds with shared memory would be dead weight.
  const usable = builds.filter(({ name }) => name !== "shared" && name !== "lab");
  const script = await classicScript(
    { contents, resolveDir: "www" },
    { plugins: [inlineBuilds(usable), oneFileScript] },
  );
  // Inside a script element these two would end it early, or keep it from ending.
  const safeScript = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return withIcon(readPartial("one-file")).replace(
    "</body>",
    () => `<script>${safeScript}</script>\n</body>`,
  );
}

/** The source of a `Page`. Behind an `import()`, a script is in the bundle but waits to be run. */
function pageSource(page: string): string {
  const kept = page.replace(HOSTED, "");
  const imports = [...kept.matchAll(SCRIPT)].map(([, path]) => `import("./${path}");`);
  const html = withIcon(kept)
    .replace(SCRIPT, "")
    .replace(STYLE_SHEET, (_, path: string) => `<style>${bundleStyles(path)}</style>`);
  return `{ html: ${JSON.stringify(html)}, start() { ${imports.join("")} } }`;
}

function bundleStyles(path: string): string {
  const { outputFiles } = buildSync({ ...COMMON, entryPoints: [`www/${path}`] });
  return outputFiles.map((file) => file.text).join("");
}

function withIcon(html: string): string {
  const icon = readFileSync("www/icon.svg", "base64");
  return html.replaceAll('"icon.svg"', `"data:image/svg+xml;base64,${icon}"`);
}
