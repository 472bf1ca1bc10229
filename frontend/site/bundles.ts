// Python's big files travel gzipped and in parts: the host need not compress, and a broken
// connection loses one part at most.

import { retrying } from "./retry";

/** Join and unpack a bundle. `onPart` is called as each part comes in. */
export async function unpack(parts: string[], type: string, onPart: () => void): Promise<Response> {
  const packed: Blob[] = [];
  for (const part of parts) {
    packed.push(await download(new URL(part, import.meta.url)));
    onPart();
  }
  const plain = new Blob(packed).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain, { headers: { "Content-Type": type } });
}

/** The site has been replaced since this page was loaded. */
class Gone extends Error {}

function download(address: URL): Promise<Blob> {
  async function attempt() {
    const response = await fetch(address);
    if (response.ok) return response.blob();
    throw response.status === 404 ? new Gone(`${address} is gone`) : new Error(response.statusText);
  }
  return retrying(attempt, (error) => !(error instanceof Gone));
}
