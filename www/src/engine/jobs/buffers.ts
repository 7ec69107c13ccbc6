/**
 * Buffers that go to a worker and come back. Fresh memory costs a page fault for every 4 KB, which
 * is more than validating the lines in it.
 */

const SMALLEST = 1 << 16;
/** It should still be in the cache when its worker comes to it. */
export const BUFFER_BYTES = 1 << 21;
const MOST_KEPT = 8;

const onLoan = new WeakSet<Uint8Array>();
const spare: ArrayBuffer[] = [];

/** A copy that a call moves to its worker, and so can use only once. */
export function movableCopy(bytes: Uint8Array): Uint8Array {
  const reusable = bytes.length >= SMALLEST && bytes.length <= BUFFER_BYTES;
  const buffer = reusable
    ? (spare.pop() ?? new ArrayBuffer(BUFFER_BYTES))
    : new ArrayBuffer(bytes.length);
  const copy = new Uint8Array(buffer, 0, bytes.length);
  copy.set(bytes);
  onLoan.add(copy);
  return copy;
}

/** The buffers of the arguments that came from `movableCopy`. */
export function buffersToMove(args: unknown[]): ArrayBuffer[] {
  return args.flatMap((arg) =>
    arg instanceof Uint8Array && onLoan.has(arg) ? [arg.buffer as ArrayBuffer] : [],
  );
}

export function takeBack(buffers: ArrayBuffer[]): void {
  for (const buffer of buffers) {
    if (buffer.byteLength === BUFFER_BYTES && spare.length < MOST_KEPT) spare.push(buffer);
  }
}
