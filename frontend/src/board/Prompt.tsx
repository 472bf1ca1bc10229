import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../ui/announcer";
import { Button } from "../ui/Button";
import { type Message, say, speak } from "../words/voice";
import { Words } from "../words/Words";
import type { Picking } from "./picking";

/** What is said about the move that is being made, if one is. */
export function asked({ raised, carried, picked, refusal, confirm, lay }: Picking) {
  if (carried) return { key: "pick.drop" };
  if (confirm) return { key: picked.length ? "pick.confirm.take" : "pick.confirm.lay" };
  if (raised) return { key: lay ? "web.pick.or_lay" : "web.pick.cards" };
  return picked.length ? { key: "pick.taker" } : refusal;
}

/** What the player should do next. While no move is being made, it shows its children. */
export function Prompt({ picking, children }: { picking?: Picking; children: ComponentChildren }) {
  const { raised, carried, refusal, confirm, lay, cancel } = picking ?? {};
  const message: Message | undefined = picking && asked(picking);
  useEffect(() => {
    if (message) announce(speak(message));
  }, [raised, message?.key, refusal]);
  if (!message) return <div class="prompt">{children}</div>;
  return (
    <div class={`prompt ${refusal ? "refusing" : "asking"}`}>
      <p>
        <Words message={message} />
      </p>
      {lay && <Button onClick={lay}>{say("web.pick.lay")}</Button>}
      {confirm && (
        <Button kind="primary" onClick={confirm}>
          {say("web.play")}
        </Button>
      )}
      {!refusal && !carried && <Button icon="close" label={say("web.cancel")} onClick={cancel} />}
    </div>
  );
}
