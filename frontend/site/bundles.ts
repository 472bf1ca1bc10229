// Python's big files travel gzipped and in parts: the host need not compress, and a broken
// connection loses one part at most.

import { retrying } from "./retry";

export interface Bundle {
  parts: string[];
  /** Once unpacked. */
  size: number;
}

/** Join and unpack a bundle. `onPart` is called as each part comes in. */
export async function unpack({ parts, size }: Bundle, onPart: () => void) {
  const packed: Blob[] = [];
  for (const part of parts) {
    packed.push(await download(part));
    onPart();
  }
  // `arrayBuffer()` would hold every chunk and their copy at once.
  const plain = new Uint8Array(size);
  const chunks = new Blob(packed).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  for (let at = 0; at < size; ) {
    const { value } = await chunks.read();
    if (!value) throw new Error(`${parts[0]} is cut short`);
    plain.set(value, at);
    at += value.length;
  }
  return plain;
}

/** Give a bundle's memory back now. A browser that cannot leaves it to its collector. */
export function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?(size: number): unknown }).transfer?.(0);
}

const addressOf = (asset: string) => new URL(asset, import.meta.url);

/** Plain HTTP has no `caches`. */
export const isKept = async (asset: string) => Boolean(await self.caches?.match(addressOf(asset)));

/** The site has been replaced since this page was loaded. */
class Gone extends Error {}

export function download(asset: string): Promise<Blob> {
  async function attempt() {
    const response = await fetch(addressOf(asset));
    if (response.ok) return response.blob();
    throw response.status === 404 ? new Gone(`${asset} is gone`) : new Error(response.statusText);
  }
  return retrying(attempt, (error) => !(error instanceof Gone));
}
