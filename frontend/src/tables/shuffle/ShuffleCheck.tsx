import { useMemo } from "preact/hooks";
import { onDevice } from "../../api/addresses";
import { Chips } from "../../cards/Card";
import { route } from "../../router";
import { Icon } from "../../ui/Icon";
import { say } from "../../words/voice";
import { type Evidence, verify } from "./verify";

const HEADINGS = {
  mixed: "web.shuffle.checked",
  sound: "web.shuffle.checked",
  left_out: "web.shuffle.without",
  unchecked: "web.shuffle.unknown",
  failed: "web.shuffle.wrong",
};

/** This device's verdict on a shuffle, which opens onto the evidence. */
export function ShuffleCheck(evidence: Evidence) {
  const { proof, deck } = evidence;
  const verdict = useMemo(() => verify(evidence), [proof.secret, evidence.plays]);
  const dealtHere = onDevice(route.value.path[1] ?? "");
  const passed = verdict === "mixed" || verdict === "sound";
  return (
    <details class={`fold shuffle ${verdict}`} data-verdict={verdict} open={verdict === "failed"}>
      <summary>
        <Icon name={verdict === "failed" ? "close" : "shield"} />
        {say(HEADINGS[verdict])}
      </summary>
      <p>{say(dealtHere && passed ? "device.shuffle" : `web.shuffle.${verdict}`)}</p>
      {!dealtHere && <p>{say("web.shuffle.limit")}</p>}
      <dl>
        <dt>{say("web.shuffle.commitment")}</dt>
        <dd class="hex">{proof.commitment}</dd>
        <dt>{say("web.shuffle.secret")}</dt>
        <dd class="hex">{proof.secret}</dd>
        <dt>{say("web.shuffle.contributions")}</dt>
        <dd class="hex">{proof.contributions.map((given) => given || "–").join(" : ")}</dd>
        <dt>{say("web.shuffle.deck")}</dt>
        <dd>
          <Chips cards={deck} />
        </dd>
      </dl>
    </details>
  );
}
