import { SudokuError } from "../engine/index.ts";

export function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

export async function fetchFile(url: string): Promise<Blob> {
  const refusal = (reason: string) =>
    new SudokuError("fetch-failed", `Could not load ${url}: ${reason}.`);
  const unreachable = () => {
    throw refusal("the server is out of reach, or does not let this page read it (CORS)");
  };
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) throw refusal(`the server answered ${response.status}`);
  return response.blob().catch(unreachable);
}

/** False where the clipboard is refused or absent, as in most frames and on plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function downloadText(text: string, fileName: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = fileName;
  link.click();
  // Safari reads the blob only after it has asked the user.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
