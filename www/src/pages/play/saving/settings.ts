import { Kept } from "./kept.ts";

export const SETTINGS = {
  clean: "Hide the pencil marks that a digit rules out",
  clashes: "Ring an entry that repeats a digit",
  timer: "Show the timer",
};

export type Setting = keyof typeof SETTINGS;

/** Each is on until it is turned off, and has a key of its own, so that two tabs never undo each other. */
export class Settings {
  readonly #kept = new Map(
    Object.keys(SETTINGS).map((name) => [name, new Kept("localStorage", name)]),
  );

  has(setting: Setting): boolean {
    return this.#kept.get(setting)?.text !== "off";
  }

  toggle(setting: Setting): void {
    const kept = this.#kept.get(setting);
    if (kept) kept.text = this.has(setting) ? "off" : "on";
  }
}
