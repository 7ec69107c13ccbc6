import { html, type TemplateResult } from "lit";
import { icon } from "./icons.ts";
import { carriesFiles } from "./transfer.ts";

/** A button that opens the browser's own picker. */
export function renderPicker(
  label: string,
  takes: "file" | "files" | "folder",
  onPick: (files: File[]) => void,
): TemplateResult {
  const open = (event: Event): void =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // So that the same file can be picked again after it has changed.
    input.value = "";
    if (files.length > 0) onPick(files);
  };
  return html`<button type="button" class="small" @click=${open}>${icon("upload")}${label}</button>
    <input type="file" hidden ?multiple=${takes === "files"} ?webkitdirectory=${takes === "folder"} @change=${pick}>`;
}

/** A listener for both `dragover` and `drop`. Dragged text is left to the browser. */
export function onFilesDropped(take: (transfer: DataTransfer) => void): (event: DragEvent) => void {
  return (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer) take(event.dataTransfer);
  };
}
