import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend } from "../../api";
import type { Session } from "../../api/session";
import type { React, Reacted } from "../../api/wire";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Problem, useAction } from "../../ui/requests";
import { say } from "../../words/voice";

const BUBBLE_MS = 4500;
const FACES: Record<Reacted["reaction"], string> = {
  hello: "👋",
  well_played: "👏",
  thanks: "🙂",
  oops: "🙈",
  lucky: "🍀",
  your_turn: "👉",
  one_moment: "☕",
  good_game: "🤝",
};

export function Phrase({ reaction }: { reaction: Reacted["reaction"] }) {
  return (
    <>
      <span aria-hidden="true">{FACES[reaction]}</span> {say(`web.reaction.${reaction}`)}
    </>
  );
}

/** What each seat is saying just now. */
export function useBubbles(session: Session): Record<number, ComponentChildren> {
  const { said } = session;
  useEffect(() => {
    session.onReaction = (reacted) => {
      const name = session.state.peek()?.seats[reacted.seat].name;
      announce(say("web.reaction.said", { name, words: say(`web.reaction.${reacted.reaction}`) }));
      said.value = [...said.peek(), reacted];
      setTimeout(() => {
        said.value = said.peek().filter((one) => one !== reacted);
      }, BUBBLE_MS);
    };
  }, []);
  return Object.fromEntries(
    said.value.map(({ seat, reaction }) => [seat, <Phrase key={reaction} reaction={reaction} />]),
  );
}

export function ReactButton({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const { run, problem } = useAction();
  const send = (reaction: React["reaction"]) =>
    run(async () => {
      await backend.react({ ...session.asSeat, body: { reaction } });
      setOpen(false);
    });
  return (
    <>
      <Button icon="chat" label={say("web.react")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={say("web.react")} onClose={() => setOpen(false)}>
          <Problem message={problem} />
          <div class="phrases">
            {(Object.keys(FACES) as Reacted["reaction"][]).map((reaction) => (
              <Button key={reaction} onClick={() => send(reaction as React["reaction"])}>
                <Phrase reaction={reaction} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
