import { useState } from "preact/hooks";
import { chooseOwn, ownOrigin, serverIn } from "../api/addresses";
import { Failure } from "../api/failure";
import { greet, hostOf, Stranger } from "../api/servers";
import { addressIn, codeIn, linkIn } from "../links";
import { unsubscribe } from "../notices/push";
import { Button } from "../ui/Button";
import { Text } from "../ui/fields";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";

/** The server in an address, or in any link that leads to it. */
function originIn(typed: string): string | undefined {
  const link = linkIn(typed);
  const named = serverIn(new URLSearchParams(link?.route.split("?")[1]));
  return named ?? (link?.page ?? codeIn(typed).page ?? addressIn(typed))?.origin;
}

export function ChooseServer({ onChosen }: { onChosen?: () => void }) {
  const [typed, setTyped] = useState("");
  const [stranger, setStranger] = useState<string>();
  const { run, busy, problem } = useAction();
  async function choose() {
    setStranger(undefined);
    const origin = originIn(typed);
    if (!origin) throw new Failure(400, { key: "servers.not_an_address" });
    await greet(origin).catch((error) => {
      if (error instanceof Stranger) setStranger(origin);
      throw error;
    });
    // A browser's subscription is tied to one server's key.
    if (origin !== ownOrigin.peek()) await unsubscribe();
    chooseOwn(origin);
    onChosen?.();
  }
  function submit(event: Event) {
    event.preventDefault();
    run(choose);
  }
  return (
    <form class="choose-server" onSubmit={submit}>
      <Text
        label={say("servers.address")}
        about={say("servers.address.about")}
        placeholder="scopa.example.org"
        value={typed}
        onChange={setTyped}
        required
      />
      <Problem message={problem} />
      {stranger && (
        <Button href={`${stranger}/`}>
          {say("servers.open_page", { host: hostOf(stranger) })}
        </Button>
      )}
      <Button kind="primary" submit disabled={busy}>
        {say("servers.choose")}
      </Button>
    </form>
  );
}
