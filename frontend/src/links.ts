// Our links and codes as people pass them on: inside a sentence, in quotes, or with no scheme.

// An address bar spells the quotes, spaces and ellipsis of a sentence with percent signs.
const PUNCTUATION =
  /(?:[.,;:!?*~)\]}>'"»”’…]|%(?:20|22|3E|5D|7D|C2%(?:A0|BB)|E2%80%(?:99|9D|A6|AF)))+$/i;
const SITE = String.raw`https?://[^\s#<>«»"“”]*?|[\w.-]{1,253}(?::\d+)?/[\w./-]{0,99}?`;
const LINK = new RegExp(`(${SITE})?(?:#|%23)/([^\\s<>«»"“”()[\\]]*)`, "i");
const CODE = /(?:^|\D)\d{3}[\s.-]?\d{3}(?!\d)/;

export const withoutPunctuation = (route: string): string => route.replace(PUNCTUATION, "");

export const isLoopback = ({ hostname }: URL): boolean =>
  ["localhost", "127.0.0.1", "[::1]"].includes(hostname);

/** An address as typed. With no scheme, it has the one that such a server would have. */
export function addressIn(typed: string): URL | undefined {
  const text = withoutPunctuation(typed.trim());
  try {
    if (/^https?:\/\//i.test(text)) return new URL(text);
    const plain = new URL(`http://${text}`);
    const isLocal = isLoopback(plain) || /^[\d.]+$|\.local$/.test(plain.hostname);
    if (isLocal) return plain;
    return plain.hostname.includes(".") && !/\s/.test(text)
      ? new URL(`https://${text}`)
      : undefined;
  } catch {
    return undefined;
  }
}

/** The first of our links in a message: the page that it names, if any, and its route. */
export function linkIn(message: string): { page?: URL; route: string } | undefined {
  const [, page, route] = message.match(LINK) ?? [];
  if (route === undefined) return undefined;
  return { page: page ? addressIn(page) : undefined, route: withoutPunctuation(route) };
}

/** A table's code in a message, and the server's address if that comes with it. */
export function codeIn(message: string): { page?: URL; code: string } {
  const text = message.normalize("NFKC").trim();
  const [address = ""] =
    text.match(/https?:\/\/[^\s<>«»"“”]+|^[\w.-]+\.[a-z]+(?::\d+)?(?=\s+\d)/i) ?? [];
  const rest = text.replace(address, " ");
  const code = (rest.match(CODE)?.[0] ?? rest).replace(/\D/g, "");
  return { page: address ? addressIn(address) : undefined, code };
}
