/**
 * The site. Only the pages and sudoku27.js have fixed names; all that they load is named by its
 * hash, so no cache can pair an old script with new wasm.
 */

import { readdir, readFile } from "node:fs/promises";
import { relative } from "node:path";
import { build, type Metafile } from "esbuild";
import type { Build } from "./builds.ts";
import { COMMON } from "./esbuild.ts";
import { type Content, type Files, hashOf } from "./files.ts";

const OUT = "dist/site";
const API = "www/src/sudoku27.ts";
/** How a page names a script or a style sheet that is to be bundled. */
const SOURCE_LINK = /"((?:src|styles)\/[\w/.-]+)"/g;

export async function bundleSite(builds: Build[]): Promise<Files> {
  const files: Files = new Map([["icon.svg", await readFile("www/icon.svg")]]);
  const addAsset = (name: string, extension: string, content: Content): string => {
    const hashed = `${name}-${hashOf(content)}.${extension}`;
    files.set(`assets/${hashed}`, content);
    return hashed;
  };
  const assetNames = Object.fromEntries(
    builds.map(({ name, wasm, worker }) => [
      name,
      { wasm: addAsset(name, "wasm", wasm), worker: addAsset(`${name}-worker`, "js", worker) },
    ]),
  );

  const pages = await readPages();
  const sources = [...pages.values()].flatMap((html) =>
    [...html.matchAll(SOURCE_LINK)].map(([, path]) => `www/${path}`),
  );
  const { outputFiles, metafile } = await build({
    ...COMMON,
    entryPoints: [...new Set([API, ...sources])],
    outdir: OUT,
    format: "esm",
    splitting: true,
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    metafile: true,
    define: { ASSET_NAMES: JSON.stringify(assetNames) },
  });
  for (const { path, contents } of outputFiles) files.set(relative(OUT, path), contents);

  files.set("sudoku27.js", `export * from "./${outputOf(metafile, API).path}";\n`);
  for (const [name, html] of pages) files.set(name, linkPage(html, metafile));
  return files;
}

async function readPages(): Promise<Map<string, string>> {
  const pages = new Map<string, string>();
  for (const name of (await readdir("www")).filter((name) => name.endsWith(".html"))) {
    pages.set(name, await readFile(`www/${name}`, "utf8"));
  }
  return pages;
}

function outputOf(metafile: Metafile, source: string): { path: string; imports: string[] } {
  const found = Object.entries(metafile.outputs).find(([, out]) => out.entryPoint === source);
  if (!found) throw new Error(`${source} was not bundled`);
  const imports = found[1].imports.filter(({ kind }) => kind === "import-statement");
  return { path: relative(OUT, found[0]), imports: imports.map(({ path }) => relative(OUT, path)) };
}

/** Points a page at the bundled files, and preloads their imports to save a round trip. */
function linkPage(html: string, metafile: Metafile): string {
  const preloads: string[] = [];
  const linked = html.replace(SOURCE_LINK, (_, source: string) => {
    const { path, imports } = outputOf(metafile, `www/${source}`);
    preloads.push(...imports.map((chunk) => `<link rel="modulepreload" href="${chunk}">\n`));
    return `"${path}"`;
  });
  return linked.replace("</head>", `${preloads.join("")}</head>`);
}
