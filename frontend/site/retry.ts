// Trying again, for the page and its workers. It lies here because a site is built from this folder.

const WAITS_MS = [250, 500, 1000, 2000, 3000];

/** How long to wait after so many failures. The spread keeps a roomful of phones out of step. */
export const backoff = (failures: number, longest = WAITS_MS[WAITS_MS.length - 1]): number =>
  (WAITS_MS[failures] ?? longest) * (0.75 + Math.random() / 2);

/** Resolves when the network or the player comes back, or after `milliseconds`. */
export function nextChance(milliseconds?: number): Promise<void> {
  const over = new AbortController();
  return new Promise<void>((resolve) => {
    if (milliseconds) setTimeout(resolve, milliseconds);
    for (const event of ["online", "visibilitychange"]) {
      addEventListener(event, () => resolve(), { signal: over.signal });
    }
  }).finally(() => over.abort());
}

/** Repeat `attempt` until it succeeds, or fails with an error that is not worth `another` try. */
export async function retrying<T>(
  attempt: () => Promise<T>,
  another: (error: unknown) => boolean = () => true,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!another(error)) throw error;
      await nextChance(backoff(failures));
    }
  }
}
