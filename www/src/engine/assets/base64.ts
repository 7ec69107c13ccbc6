/** A build as text: its wasm in base64, and its worker script. */
export interface InlinedBuild {
  wasm: string;
  worker: string;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
