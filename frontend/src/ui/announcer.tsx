import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { sayAloud } from "./speech";

const KEPT = 8;
const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Have a screen reader, or the voice, say this, after whatever it is saying. */
export function announce(text: string): void {
  lines.value = [...lines.peek().slice(-KEPT), { id: count++, text }];
  sayAloud(text);
}

/** A modal dialog silences all behind it, so each has an announcer of its own for what follows. */
export function Announcer() {
  const [first] = useState(count);
  const fresh = lines.value.filter(({ id }) => id >= first);
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {fresh.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
