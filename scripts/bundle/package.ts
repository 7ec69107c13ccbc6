/**
 * The npm package. It has no dependencies and no files but modules, so any bundler takes it as it
 * is. Its two entries share their chunks, and so one SudokuError.
 */

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix, relative } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import type { Build } from "./builds.ts";
import { COMMON } from "./esbuild.ts";
import type { Files } from "./files.ts";
import { inlineBuilds } from "./inline.ts";

const OUT = "dist/package";

/** Written out, since the class's own declaration needs Lit's types and shows private parts. */
const ELEMENT_TYPES = `/// <reference lib="dom" />
import type { Grid, SudokuError, ThreadPlan, Validation } from "./engine/index.js";

export * from "./engine/index.js";

/** \`<sudoku-validator>\`. The puzzle is \`value\`, else the file at \`src\`, else the element's text. */
export interface SudokuValidator extends HTMLElement {
  /** The puzzle's text. It follows edits in the grid. */
  get value(): string;
  set value(puzzle: string | Grid);
  src: string | undefined;
  threads: ThreadPlan;
  readonly: boolean;
  /** The locked cells, row by row, with 0 for the others. */
  givens: string | undefined;
  exercise: boolean;
  feedback: "live" | "check" | undefined;
  /** Any of grid, regions, text, report and threads, split by commas. */
  panels: string | undefined;
  theme: "light" | "dark" | "auto" | undefined;
  storageKey: string | undefined;
}

type TagAttributes = Partial<Omit<SudokuValidator, keyof HTMLElement | "threads" | "storageKey">> & {
  threads?: ThreadPlan | \`\${ThreadPlan}\`;
  "storage-key"?: string;
  "onsudoku-result"?: (event: CustomEvent<Validation>) => void;
  "onsudoku-error"?: (event: CustomEvent<SudokuError>) => void;
};

// @ts-ignore A project without React's types loses nothing.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore The same.
      "sudoku-validator": DetailedHTMLProps<HTMLAttributes<SudokuValidator>, SudokuValidator> & TagAttributes;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-validator": SudokuValidator;
  }
  // The events bubble, so any element, the document or the window may listen.
  interface GlobalEventHandlersEventMap {
    "sudoku-result": CustomEvent<Validation>;
    "sudoku-error": CustomEvent<SudokuError>;
  }
}
`;

/** The module that a declaration imports or exports from, without its extension. */
const SPECIFIER = /(?<=\bfrom "|\bimport\(")([^"]+?)(?:\.[jt]s)?(?=")/g;

/** A type that tsify made from Rust, with its comment. `Init…` and `JobFor` are about classes. */
const RUST_TYPE =
  /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:interface|type) (?!(?:Sync)?Init(?:In|Out)put\b|JobFor\b).*\n(?:.+\n)*/gm;

export async function bundlePackage(builds: Build[]): Promise<Files> {
  const [modules, types] = await Promise.all([bundleModules(builds), declareTypes()]);
  return new Map([...modules, ...types]);
}

async function bundleModules(builds: Build[]): Promise<Files> {
  const { outputFiles } = await build({
    ...COMMON,
    entryPoints: { sudoku27: "www/src/sudoku27.ts", engine: "www/src/engine/index.ts" },
    outdir: OUT,
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    legalComments: "eof",
    plugins: [inlineBuilds(builds)],
  });
  return new Map(outputFiles.map(({ path, contents }) => [relative(OUT, path), contents]));
}

async function declareTypes(): Promise<Files> {
  const emitted = await mkdtemp(join(tmpdir(), "sudoku27-types-"));
  try {
    await promisify(execFile)("tsc", [
      ...["-p", "www", "--noCheck", "--noEmit", "false", "--declaration", "--emitDeclarationOnly"],
      ...["--stripInternal", "--rootDir", "www/src", "--outDir", emitted],
    ]);
    const files: Files = new Map([["types/sudoku27.d.ts", ELEMENT_TYPES]]);
    await addWithImports("engine/index", emitted, files);
    return files;
  } finally {
    await rm(emitted, { recursive: true });
  }
}

/** Adds a module's declarations and all that they import; the rest stays private. */
async function addWithImports(module: string, emitted: string, files: Files): Promise<void> {
  const path = `types/${module}.d.ts`;
  if (files.has(path)) return;
  const text = module.startsWith("engine/wasm/")
    ? await rustTypes(module)
    : await readFile(join(emitted, `${module}.d.ts`), "utf8");
  files.set(path, text.replace(SPECIFIER, "$1.js"));
  for (const [, imported = ""] of text.matchAll(SPECIFIER)) {
    if (!imported.startsWith(".")) {
      throw new Error(`The public types of ${module} need ${imported}, which users will not have`);
    }
    await addWithImports(posix.join(module, "..", imported), emitted, files);
  }
}

/** Leaves out a build's functions and classes, whose types need libraries that Node users lack. */
async function rustTypes(module: string): Promise<string> {
  const bindings = await readFile(`www/src/${module}.d.ts`, "utf8");
  return bindings.match(RUST_TYPE)?.join("\n") ?? "";
}
