import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../words/voice";
import { Button } from "./Button";

/** A link to pass on. */
export function ShareLink({ url, label }: { url: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="share">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <PassOn field={field} data={{ url }} />
    </div>
  );
}

/** A few lines to pass on. */
export function ShareText({ text, label }: { text: string; label: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <div class="share lines">
      <label class="field">
        <small>{label}</small>
        <textarea ref={field} readOnly rows={text.split("\n").length + 1} value={text} />
      </label>
      <PassOn field={field} data={{ text }} />
    </div>
  );
}

/** Over plain HTTP there is no clipboard, so the field is copied the old way. */
function PassOn(props: { field: RefObject<{ select(): void } | null>; data: ShareData }) {
  const { field, data } = props;
  const text = data.url ?? data.text ?? "";
  const [copied, setCopied] = useState<string>();
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (document.execCommand("copy")) setCopied(text);
    }
  }
  return (
    <>
      <Button icon={copied === text ? "check" : "link"} onClick={copy}>
        <span aria-live="polite">{say(copied === text ? "web.copied" : "web.copy")}</span>
      </Button>
      {"share" in navigator && (
        <Button onClick={() => navigator.share(data).catch(() => "the person thought again")}>
          {say("web.send")}
        </Button>
      )}
    </>
  );
}

export function saveFile(filename: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
