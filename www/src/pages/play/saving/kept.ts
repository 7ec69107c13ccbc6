/** A key in the browser's storage. Sites in other folders of the same origin have their own. */
export function storageKey(name: string): string {
  return `sudoku27 play ${location.pathname.replace(/[^/]*$/, "")} ${name}`;
}

/** One small text. Where storage is refused it lasts as long as the page, and the shelf says why. */
export class Kept {
  readonly #storage: "localStorage" | "sessionStorage";
  readonly #key: string;
  #text = "";

  constructor(storage: "localStorage" | "sessionStorage", name: string) {
    this.#storage = storage;
    this.#key = storageKey(name);
    try {
      this.#text = window[storage].getItem(this.#key) ?? "";
    } catch {
      // It starts empty.
    }
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    try {
      window[this.#storage].setItem(this.#key, text);
    } catch {
      // The page still has it.
    }
  }
}
