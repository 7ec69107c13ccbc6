/** Reads the fields of a tool page's link. */

import { badLink } from "./link.ts";

/** Gives undefined for a text that it refuses. */
export type Parse<T> = (text: string) => T | undefined;

/** False for no fragment, and for an anchor such as `#top`, with which a page opens as usual. */
export function holdsLink(hash: string): boolean {
  return !/^(#[a-z][\w-]*)?$/i.test(hash);
}

/** Throws if the link is damaged or newer: a guess would show something else than the sender saw. */
export class LinkFields {
  readonly #fields: URLSearchParams;

  /** `newest` is the highest version of this page's links. */
  constructor(hash: string, newest = 1) {
    this.#fields = new URLSearchParams(hash.slice(1));
    if (Number(this.#fields.get("v")) > newest)
      throw badLink("it was made by a newer version of this site");
    this.read("v", wholeNumber(1, newest));
  }

  read<T>(name: string, parse: Parse<T>): T {
    const text = this.#fields.get(name);
    const value = text === null ? undefined : parse(text);
    if (value === undefined) throw badField(name);
    return value;
  }

  optional<T>(name: string, parse: Parse<T>): T | undefined {
    return this.#fields.has(name) ? this.read(name, parse) : undefined;
  }
}

export function badField(name: string): Error {
  return badLink(`its "${name}" is missing or changed. Ask for the whole link`);
}

/** A version 1 fragment, without the fields that are undefined. */
export function fragmentOf(fields: Record<string, string | number | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#v=1&${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}`;
}

export function wholeNumber(least: number, most: number): Parse<number> {
  return (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined);
}

export function oneOf<Value extends string | number>(values: readonly Value[]): Parse<Value> {
  return (text) => values.find((value) => `${value}` === text);
}

export function keyOf<Key extends string>(labels: Record<Key, unknown>): Parse<Key> {
  return oneOf(Object.keys(labels) as Key[]);
}
