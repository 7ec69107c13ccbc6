import { execFileSync } from "node:child_process";

/** Playwright's launch options. build.sh sets CHROMIUM; a run by hand finds it on the PATH. */
export function chromiumOptions(...args: string[]): { executablePath: string; args: string[] } {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return { executablePath, args: ["--disable-gpu", "--disable-quic", ...args] };
}
