// The organiser's steps. One that would undo matches names them first, and waits for a yes.

import { useState } from "preact/hooks";
import { wordable } from "../api/failure";
import type { ContestChange, ContestInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { say, tell } from "../words/voice";
import { points } from "./following";

/** Gives the reply, or nothing if the organiser thought again. */
export type Change = (
  step: (confirm: boolean) => Promise<ContestChange>,
) => Promise<ContestChange | undefined>;

export interface AtDesk {
  contest: ContestInfo;
  change: Change;
}

export function useChange(show: (contest: ContestInfo) => void) {
  const [asking, setAsking] = useState<{ reply: ContestChange; answer: (yes: boolean) => void }>();
  const change: Change = async (step) => {
    let reply = await step(false);
    if (reply.undoes.length) {
      const yes = await new Promise<boolean>((answer) => setAsking({ reply, answer }));
      setAsking(undefined);
      if (!yes) return undefined;
      reply = await step(true);
    }
    show(reply.contest);
    return reply;
  };
  return { change, question: asking && <Undoing {...asking} /> };
}

function Undoing({ reply, answer }: { reply: ContestChange; answer: (yes: boolean) => void }) {
  const undone = reply.contest.matches.filter(({ number }) => reply.undoes.includes(number));
  const footer = (
    <>
      <Button onClick={() => answer(false)}>{say("web.cancel")}</Button>
      <Button kind="primary" onClick={() => answer(true)}>
        {say("contests.undoing.confirm")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={say("contests.undoing", { count: undone.length })}
      footer={footer}
      onClose={() => answer(false)}
    >
      <ul class="undone">
        {undone.map((match) => (
          <li key={match.number}>
            <small>{tell(wordable(match.title))}</small>
            {say("contests.versus", { first: match.entrants[0], second: match.entrants[1] })}{" "}
            <b>{points(match)}</b>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
