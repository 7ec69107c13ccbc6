/**
 * The site. Only the pages and sudoku27.js have fixed names; all that they load is named by its
 * hash, so no cache can pair an old script with new wasm.
 */

import { readdir, readFile } from "node:fs/promises";
import { relative } from "node:path";
import { build, type Metafile } from "esbuild";
import type { Build } from "./builds.ts";
import { COMMON, classicScript } from "./esbuild.ts";
import { type Content, type Files, hashOf } from "./files.ts";
import { bareStyles, oneFirstChunk } from "./first-load.ts";
import { asText } from "./inline.ts";
import { bundleOffline } from "./offline.ts";
import { oneFileScript } from "./one-file.ts";
import { readPages } from "./page.ts";
import { bundleServiceWorker } from "./service-worker.ts";

const OUT = "dist/site";
const API = "www/src/sudoku27.ts";
const VALIDATOR = "www/src/pages/validator/validator.ts";
/** The pages that go in frames. */
const FRAMED = ["embed", "lab"];
/** How a page names a script or a style sheet that is to be bundled. */
const SOURCE_LINK = /"((?:src|styles)\/[\w/.-]+)"/g;

export async function bundleSite(builds: Build[]): Promise<Files> {
  const files: Files = new Map();
  const icons = (await readdir("www/icons")).map((name) => `icons/${name}`);
  for (const path of ["manifest.webmanifest", "icon.svg", ...icons]) {
    files.set(path, await readFile(`www/${path}`));
  }
  const addAsset = (name: string, extension: string, content: Content): string => {
    const hashed = `${name}-${hashOf(content)}.${extension}`;
    files.set(`assets/${hashed}`, content);
    return hashed;
  };
  const addBuild = (build: Build) => ({
    wasm: addAsset(build.name, "wasm", build.wasm),
    worker: addAsset(`${build.name}-worker`, "js", build.worker),
    carrier: addAsset(
      `${build.name}-carrier`,
      "js",
      `document.currentScript.build = ${JSON.stringify(asText(build))};`,
    ),
  });
  const assetNames = Object.fromEntries(builds.map((build) => [build.name, addBuild(build)]));
  const define = { ASSET_NAMES: JSON.stringify(assetNames) };

  const pages = readPages();
  for (const name of FRAMED) {
    const [page, source] = [`${name}.html`, `src/pages/${name}/${name}.ts`];
    const script = addAsset(name, "js", await bundleFramed(source, define));
    pages.set(page, (pages.get(page) ?? "").replace(source, `assets/${script}`));
  }
  const sources = [...pages.values()].flatMap((html) =>
    [...html.matchAll(SOURCE_LINK)].map(([, path]) => `www/${path}`),
  );
  // Each set of entries that share a module makes a chunk, so the validator is built apart from the rest.
  const rest = [...new Set([API, ...sources])].filter((source) => source !== VALIDATOR);
  const metafile: Metafile = { inputs: {}, outputs: {} };
  const groups = [
    { entryPoints: [VALIDATOR], plugins: [oneFirstChunk(VALIDATOR)] },
    { entryPoints: rest, plugins: [] },
  ];
  for (const { entryPoints, plugins } of groups) {
    const built = await build({
      ...COMMON,
      entryPoints,
      outdir: OUT,
      format: "esm",
      splitting: true,
      entryNames: "assets/[name]-[hash]",
      chunkNames: "assets/[name]-[hash]",
      metafile: true,
      define,
      plugins: [...plugins, bareStyles, oneFileScript],
    });
    for (const { path, contents } of built.outputFiles) files.set(relative(OUT, path), contents);
    Object.assign(metafile.outputs, built.metafile.outputs);
  }

  files.set("sudoku27.js", `export * from "./${outputOf(metafile, API).path}";\n`);
  for (const [name, html] of pages) files.set(name, linkPage(html, metafile));
  files.set("sudoku27-offline.html", await bundleOffline(builds));
  files.set("sw.js", await bundleServiceWorker(files));
  files.set("_headers", await readFile("www/_headers"));
  return files;
}

/** A classic script: a sandboxed frame can load a module only from a host that sends CORS headers. */
function bundleFramed(source: string, define: Record<string, string>): Promise<string> {
  return classicScript(`www/${source}`, {
    define: { ...define, "import.meta.url": "scriptUrl" },
    banner: { js: "{ const scriptUrl = document.currentScript.src;" },
    footer: { js: "}" },
  });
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
