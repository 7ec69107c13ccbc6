/** Lists the files of a class, from picks, drops and zips. None is read until it is asked for. */

import { type UnzipFileInfo, unzipSync } from "fflate";
import { messageOf, SudokuError } from "../../engine/errors.ts";
import { readBlob } from "../../engine/input.ts";

const LARGEST_OUTPUT_BYTES = 2 ** 20;
const LARGEST_ZIP_BYTES = 500 * 2 ** 20;
const MOST_ENTRIES = 20_000;
/** Each unpacking walks the zip's whole index, so entries are unpacked in groups. */
const GROUP_ENTRIES = 200;
const GROUP_BYTES = 2 * 2 ** 20;
const ZIP = /\.zip$/i;

export interface PickedFile {
  path: string;
  file: File;
}

export interface HandedIn {
  path: string;
  /** Rejects with the reason if the file is too large or damaged. */
  read(): Promise<Uint8Array>;
}

export function refuseLargeOutput(bytes: number): void {
  if (bytes <= LARGEST_OUTPUT_BYTES) return;
  throw new SudokuError("too-large", "It is over 1 MB, far too large to be one run's output.");
}

function refuseManyEntries(count: number): void {
  if (count <= MOST_ENTRIES) return;
  throw new SudokuError("too-large", "There are over 20,000 entries. Mark the class in parts.");
}

const isHidden = (path: string): boolean => /(^|\/)(\.(?!\.?\/)|__MACOSX(\/|$))/.test(path);

export function pickedFiles(files: Iterable<File>): PickedFile[] {
  return [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** A drop's content is gone once its event ends, so this takes it now and walks its folders later. */
export function droppedFiles(
  transfer: DataTransfer,
): (signal: AbortSignal) => Promise<PickedFile[]> {
  const dropped = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? entry : item.getAsFile();
  });
  return async (signal) => {
    const found = pickedFiles(dropped.filter((each) => each instanceof File));
    const walk = async (entry: FileSystemEntry): Promise<void> => {
      signal.throwIfAborted();
      if (isHidden(entry.name)) return;
      if (entry.isFile) {
        const file = await new Promise<File>((...settle) =>
          (entry as FileSystemFileEntry).file(...settle),
        );
        return refuseManyEntries(found.push({ path: entry.fullPath.slice(1), file }));
      }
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

/** A zip counts as a folder of its name. */
export async function listHandedIn(files: PickedFile[], signal: AbortSignal): Promise<HandedIn[]> {
  const list: HandedIn[] = [];
  for (const { path, file } of files.filter(({ path }) => !isHidden(path))) {
    signal.throwIfAborted();
    const read = async () => {
      refuseLargeOutput(file.size);
      return readBlob(file);
    };
    list.push(...(ZIP.test(path) ? await listZip(path, file) : [{ path, read }]));
    refuseManyEntries(list.length);
  }
  return list;
}

async function listZip(path: string, file: File): Promise<HandedIn[]> {
  const unreadable = (why: string) => [{ path, read: () => Promise.reject(new Error(why)) }];
  if (file.size > LARGEST_ZIP_BYTES) return unreadable("It is over 500 MB. Unpack it first.");
  const index: UnzipFileInfo[] = [];
  let zip: Uint8Array;
  try {
    zip = await readBlob(file);
    const note = (entry: UnzipFileInfo): boolean => {
      refuseManyEntries(index.push(entry));
      return false;
    };
    unzipSync(zip, { filter: note });
  } catch (cause) {
    refuseManyEntries(index.length);
    return unreadable(`It is not a whole zip (${messageOf(cause)}).`);
  }

  const unpack = unpacker(zip, index);
  return index.flatMap((entry, place) => {
    const name = entry.name.replaceAll("\\", "/");
    if (name.endsWith("/") || isHidden(name)) return [];
    const read = async () => {
      if (ZIP.test(name)) throw new Error("A zip in a zip is not opened. Unpack the outer one.");
      refuseLargeOutput(bytesOf(entry));
      return unpack(place);
    };
    return { path: `${path.replace(ZIP, "")}/${name}`, read };
  });
}

/** Unpacking never gives more than this, whatever the entry really holds. */
const bytesOf = ({ size, originalSize }: UnzipFileInfo): number => Math.max(size, originalSize);

/** Gives an entry by its place in the index, and keeps those after it at hand. */
function unpacker(zip: Uint8Array, index: UnzipFileInfo[]): (place: number) => Uint8Array {
  let atHand = new Map<number, Uint8Array | undefined>();
  const unpackFrom = (first: number, count: number): void => {
    // By name, since a zip may have one name twice, and then only the first can be in this group.
    const places = new Map<string, number>();
    let bytes = 0;
    for (const [offset, entry] of index.slice(first, first + count).entries()) {
      if (places.has(entry.name) || bytes + bytesOf(entry) > GROUP_BYTES) continue;
      places.set(entry.name, first + offset);
      bytes += bytesOf(entry);
    }
    let place = 0;
    const files = unzipSync(zip, { filter: ({ name }) => places.get(name) === place++ });
    atHand = new Map([...places].map(([name, place]) => [place, files[name]]));
  };
  return (place) => {
    try {
      if (!atHand.has(place)) unpackFrom(place, GROUP_ENTRIES);
    } catch {
      // One damaged entry must not fail its neighbours.
      try {
        unpackFrom(place, 1);
      } catch (cause) {
        throw new Error(`It is damaged, or has a password (${messageOf(cause)}).`);
      }
    }
    return atHand.get(place) ?? new Uint8Array();
  };
}
