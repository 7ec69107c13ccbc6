import { sharedEngine } from "./shared-engine.ts";
import { download } from "./transfer.ts";

export type Table = (string | number | boolean)[][];

/** Without it, Excel reads a CSV's names in the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

export async function saveCsv(table: Table, fileName: string): Promise<void> {
  download(await (await sharedEngine.get()).csvOf(table), fileName);
}
