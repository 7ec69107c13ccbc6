import { readFileSync } from "node:fs";

/** A page of www, with www/partials/NAME.html for each `<!-- partial: NAME -->`, and its own link marked. */
export function readPage(name: string): string {
  return readFileSync(`www/${name}`, "utf8")
    .replace(/<!-- partial: ([\w-]+) -->/g, (_, partial: string) =>
      readFileSync(`www/partials/${partial}.html`, "utf8").trim(),
    )
    .replace(`<a href="${name}">`, `<a href="${name}" aria-current="page">`);
}
