import { readFile } from "node:fs/promises";

/** Picks files, given as their content by name. */
export function openFiles(scope, files) {
  return scope.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );
}

/** The name and text of the file that a button downloads. */
export async function downloadOf(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
}
