/** Real WebKit: WebKitGTK's MiniBrowser on a display of its own, through its WebDriver. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { listen } from "../../../scripts/static-host.ts";

const which = (program) => spawnSync("which", [program], { encoding: "utf8" }).stdout.trim();

/** build.sh sets WEBKIT, to nothing where there is none; a run by hand finds it on the PATH. */
export const WEBKIT_DRIVER = process.env.WEBKIT ?? (which("Xvfb") && which("WebKitWebDriver"));

/** WebDriver's codes for the keys that have no character. */
const KEYS = {
  Backspace: "\ue003",
  Tab: "\ue004",
  Enter: "\ue006",
  Shift: "\ue008",
  Control: "\ue009",
  Escape: "\ue00c",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
  Delete: "\ue017",
};

export async function openWebKit({ profile, downloads, size, onError, onClose }) {
  const env = {
    DISPLAY: await startDisplay(size, onClose),
    GDK_BACKEND: "x11",
    // Xvfb has no graphics card, and imitating one is slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // With no folder for downloads set, they go to the home folder.
    HOME: downloads,
    XDG_CACHE_HOME: profile,
    XDG_CONFIG_HOME: profile,
    XDG_DATA_HOME: profile,
    // Or GTK starts a bus and its services, which outlive the browser.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    // Safari has it on isolated pages. WebKitGTK has it only with this, and then on every page.
    JSC_useSharedArrayBuffer: "1",
  };
  const driver = await startDriver(env, onClose);
  const args = ["--automation", `--geometry=${size.width}x${size.height}`];
  const { sessionId } = await post(`${driver}session`, {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { args } } },
  });
  const command = (name, body = {}) => post(`${driver}session/${sessionId}/${name}`, body);
  const perform = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  const strokes = (keys) => {
    const values = keys.map((key) => KEYS[key] ?? key);
    return [
      ...values.map((value) => ({ type: "keyDown", value })),
      ...values.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
  };
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    async evaluate(source) {
      const script = `return (async () => [await ${source}, (${takeErrors})()])()`;
      const [value, errors] = await command("execute/sync", { script, args: [] });
      errors.forEach(onError);
      return value;
    },
    clickAt: (x, y) =>
      perform("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (keys) => perform("key", strokes(keys)),
    type: (text) =>
      perform(
        "key",
        [...text].flatMap((key) => strokes([key === "\n" ? "Enter" : key])),
      ),
  };
}

/** Runs in the page. WebDriver reports no errors, so a page is watched from its first evaluation on. */
function takeErrors() {
  if (!window.uncaughtErrors) {
    const errors = [];
    window.uncaughtErrors = errors;
    addEventListener("error", ({ message }) => errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
  }
  return window.uncaughtErrors.splice(0);
}

async function post(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

/** Xvfb picks a free display, and names it once it is ready. */
async function startDisplay({ width, height }, onClose) {
  const args = ["-displayfd", "1", "-screen", "0", `${width}x${height}x24`, "-nolisten", "tcp"];
  // Only on SIGTERM does it remove its socket.
  const output = await startGroup("Xvfb", args, {}, "SIGTERM", onClose);
  for await (const number of createInterface(output)) return `:${number}`;
  throw new Error("Xvfb did not start.");
}

async function startDriver(env, onClose) {
  // The driver cannot pick a free port itself.
  const { url, close } = await listen(0);
  await close();
  const args = [`--port=${new URL(url).port}`];
  (await startGroup(WEBKIT_DRIVER, args, env, "SIGKILL", onClose)).resume();
  await expect(() => fetch(`${url}status`)).toPass({ intervals: [20], timeout: 10_000 });
  return url;
}

/** Starts a program in a process group of its own, so that its children end with it. Gives its output. */
async function startGroup(program, args, env, signal, onClose) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  await once(child, "spawn");
  // The children share its output, which closes only when the last of them has ended.
  const closed = once(child, "close");
  const end = () => {
    try {
      process.kill(-child.pid, signal);
    } catch {
      // It has ended already.
    }
  };
  process.once("exit", end);
  onClose(async () => {
    end();
    await closed;
    process.off("exit", end);
  });
  return child.stdout;
}
