// Python's big files travel gzipped and in parts: the host need not compress, and a broken
// connection loses one part at most.

const RETRY_MS = 3000;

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

async function download(address: URL): Promise<Blob> {
  for (;;) {
    try {
      const response = await fetch(address);
      if (response.ok) return await response.blob();
      // The site has been replaced since this page was loaded.
      if (response.status === 404) throw new Error(`${address} is gone`);
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
