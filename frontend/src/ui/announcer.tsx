import { signal } from "@preact/signals";

const KEPT = 8;
const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Have a screen reader say this, after whatever it is saying. */
export function announce(text: string): void {
  lines.value = [...lines.peek().slice(-KEPT), { id: count++, text }];
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
