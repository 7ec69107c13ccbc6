/** Plugins that keep waste out of a page's first download. */

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "esbuild";

const CSS_TEMPLATE = /\bcss`[^`]*`/g;
const COMMENT = /\/\*.*?\*\//gs;

/** Drops the comments and indents of Lit's `css` templates, which to esbuild are only strings. */
export const bareStyles: Plugin = {
  name: "bare-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/, namespace: "file" }, async ({ path }) => ({
      contents: await withBareStyles(path),
      loader: "ts",
    }));
  },
};

/**
 * Keeps all that `entry` imports in one chunk. esbuild makes a chunk for each set of `import()`s
 * that share a module, and gzip does badly on many small files. So each of them gets all of `entry`.
 */
export function oneFirstChunk(entry: string): Plugin {
  return {
    name: "one-first-chunk",
    setup(bundler) {
      const late = new Set<string>();
      bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind === "dynamic-import") late.add(resolve(resolveDir, path));
        return undefined;
      });
      bundler.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        if (!late.has(path)) return undefined;
        const contents = `${await withBareStyles(path)}\nimport ${JSON.stringify(resolve(entry))};`;
        return { contents, loader: "default" };
      });
    },
  };
}

async function withBareStyles(path: string): Promise<string> {
  return (await readFile(path, "utf8")).replace(CSS_TEMPLATE, (template) =>
    template.replace(COMMENT, "").replace(/\s*\n\s*/g, " "),
  );
}
