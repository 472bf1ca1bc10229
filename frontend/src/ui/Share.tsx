import { useRef, useState } from "preact/hooks";
import { say } from "../words/voice";
import { Button } from "./Button";

/** A link to pass on. Over plain HTTP there is no clipboard, so it is copied the old way. */
export function ShareLink({ url, label }: { url: string; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(url);
    } catch {
      if (document.execCommand("copy")) setCopied(url);
    }
  }
  return (
    <div class="share">
      <input
        ref={input}
        type="text"
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied === url ? "check" : "link"} onClick={copy}>
        <span aria-live="polite">{say(copied === url ? "web.copied" : "web.copy")}</span>
      </Button>
      {"share" in navigator && (
        <Button onClick={() => navigator.share({ url }).catch(() => "the person thought again")}>
          {say("web.send")}
        </Button>
      )}
    </div>
  );
}

export function saveFile(filename: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
