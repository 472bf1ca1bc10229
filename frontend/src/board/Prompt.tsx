import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { type Message, say, speak } from "../words/voice";
import { Words } from "../words/Words";
import type { Picking } from "./picking";

/** What the player should do next. While no move is being made, it shows its children. */
export function Prompt({ picking, children }: { picking?: Picking; children: ComponentChildren }) {
  const { raised, refusal, confirm, lay, cancel } = picking ?? {};
  const asking = confirm ? "web.pick.again" : lay ? "web.pick.or_lay" : "web.pick.cards";
  const message: Message | undefined = raised ? { key: asking } : refusal;
  useEffect(() => {
    if (message) announce(speak(message));
  }, [raised, asking, picking?.refusal]);
  if (!message) return <div class="prompt">{children}</div>;
  return (
    <div class={`prompt ${raised ? "asking" : "refusing"}`}>
      <p>
        <Words message={message} />
      </p>
      {lay && <Button onClick={lay}>{say("web.pick.lay")}</Button>}
      {confirm && <Button kind="primary" icon="check" label={say("web.play")} onClick={confirm} />}
      {raised && <Button icon="close" label={say("web.cancel")} onClick={cancel} />}
    </div>
  );
}
