/** Lists the files of a class, from a pick or a drop. None is read here. */

import { SudokuError } from "../../engine/errors.ts";
import type { ClassFile } from "../../engine/index.ts";

/** A wrong folder, such as a whole disk, is refused before it has been walked. */
const MOST_ENTRIES = 100_000;

export function pickedFiles(files: Iterable<File>): ClassFile[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, source: file }));
}

/** A drop's content is gone once its event ends, so this takes it now and walks its folders later. */
export function droppedFiles(
  transfer: DataTransfer,
): (signal: AbortSignal) => Promise<ClassFile[]> {
  const dropped = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  });
  return async (signal) => {
    const found = pickedFiles(dropped.filter((each) => each instanceof File));
    const walk = async (entry: FileSystemEntry): Promise<void> => {
      signal.throwIfAborted();
      if (entry.name.startsWith(".")) return;
      if (found.length > MOST_ENTRIES) {
        throw new SudokuError(
          "too-large",
          "There are over 100,000 files. Mark the class in parts.",
        );
      }
      const path = entry.fullPath.slice(1);
      if (entry.isFile) {
        const source = await new Promise<File>((...settle) =>
          (entry as FileSystemFileEntry).file(...settle),
        );
        return void found.push({ path, source });
      }
      // An empty folder is a student too.
      found.push({ path: `${path}/`, source: "" });
      // A reader gives about 100 entries at a time.
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      for (;;) {
        const some = await new Promise<FileSystemEntry[]>((...settle) =>
          reader.readEntries(...settle),
        );
        if (some.length === 0) return;
        for (const child of some) await walk(child);
      }
    };
    for (const each of dropped) if (each && !(each instanceof File)) await walk(each);
    return found;
  };
}
