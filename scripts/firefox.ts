import { execFileSync } from "node:child_process";
import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";

/** Processes kept ready for tabs that a test never opens take a quarter of the time of a launch. */
const NO_SPARES = { "dom.ipc.processPrelaunch.enabled": false, "browser.newtab.preload": false };

/** Playwright drives only its own patched Firefox, so the real one goes through Puppeteer. */
export function launchFirefox(options?: LaunchOptions): Promise<Browser> {
  const executablePath =
    process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const extraPrefsFirefox = { ...NO_SPARES, ...options?.extraPrefsFirefox };
  return puppeteer.launch({ browser: "firefox", executablePath, ...options, extraPrefsFirefox });
}
