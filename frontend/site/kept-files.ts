// One version's files in the cache. Whoever asks for a missing one, it is fetched once.

declare const self: ServiceWorkerGlobalScope;

export interface SiteFile {
  url: string;
  sha256: string;
  /** As it travels. */
  size: number;
  large: boolean;
  /** For a net: the games that cannot do without it. */
  games?: string[];
}

const STALLED_MS = 8000;
const DEAD_MS = 30_000;
const NAMED_BY_CONTENT = /-\w{8}\.\w+$/;

// Versions share one cache, so that an update fetches only what has changed.
const open = () => caches.open(`scopa:${self.registration.scope}`);
export const addressOf = ({ url }: SiteFile) => new URL(url, location.href).href;
const keyOf = (file: SiteFile) =>
  addressOf(file) + (NAMED_BY_CONTENT.test(file.url) ? "" : `?${file.sha256.slice(0, 8)}`);

export class KeptFiles {
  private readonly coming = new Map<SiteFile, Promise<void>>();
  private giveUp = new AbortController();
  private timers: number[] = [];

  constructor(
    private readonly version: string,
    readonly all: SiteFile[],
    private readonly onFlow: (flowing: boolean) => void,
  ) {}

  async missing(): Promise<Set<SiteFile>> {
    const kept = new Set((await (await open()).keys()).map(({ url }) => url));
    return new Set(this.all.filter((file) => !kept.has(keyOf(file))));
  }

  async read(file: SiteFile): Promise<Response | undefined> {
    return (await open()).match(keyOf(file), { ignoreVary: true });
  }

  keep(file: SiteFile): Promise<void> {
    let kept = this.coming.get(file);
    if (!kept) {
      kept = this.fetchMissing(file).finally(() => {
        this.coming.delete(file);
        if (!this.coming.size) this.stopExpecting();
      });
      this.coming.set(file, kept);
    }
    return kept;
  }

  /** Drop the files of other versions. Releases before 2.0 kept theirs with Workbox. */
  async tidy(): Promise<void> {
    const [cache, ours] = [await open(), new Set(this.all.map(keyOf))];
    for (const key of await cache.keys()) if (!ours.has(key.url)) await cache.delete(key);
    await caches.delete(`workbox-precache-v2-${self.registration.scope}`);
  }

  private async fetchMissing(file: SiteFile): Promise<void> {
    if (await this.read(file)) return;
    if (!this.timers.length) this.expectBytes();
    const cache = NAMED_BY_CONTENT.test(file.url) ? "default" : "no-cache";
    const response = await fetch(addressOf(file), { cache, signal: this.giveUp.signal });
    if (!response.ok) throw new Error(`${file.url} is gone`);
    const watched = new TransformStream({
      transform: (chunk, onward) => {
        this.expectBytes();
        this.onFlow(true);
        onward.enqueue(chunk);
      },
    });
    const content = await new Response(response.body?.pipeThrough(watched)).arrayBuffer();
    if (!(await this.isGenuine(file, content))) throw new Error(`${file.url} has changed`);
    // A new response, since one that was redirected may not answer a navigation.
    await (await open()).put(keyOf(file), new Response(content, { headers: response.headers }));
  }

  private async isGenuine({ url, sha256 }: SiteFile, content: ArrayBuffer): Promise<boolean> {
    // Some hosts add to a page, so it is known by the version that it names.
    if (url === "index.html") return new TextDecoder().decode(content).includes(this.version);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    return sha256 === Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  }

  /** A connection that has died seldom says so. */
  private expectBytes(): void {
    const abandon = () => {
      this.giveUp.abort();
      this.giveUp = new AbortController();
    };
    this.stopExpecting();
    this.timers = [setTimeout(() => this.onFlow(false), STALLED_MS), setTimeout(abandon, DEAD_MS)];
  }

  private stopExpecting(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
