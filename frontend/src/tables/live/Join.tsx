import { useState } from "preact/hooks";
import { backend } from "../../api";
import { codeIn, linkIn } from "../../links";
import { go } from "../../router";
import { Button } from "../../ui/Button";
import { Text } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { Problem, useAction } from "../../ui/requests";
import { say } from "../../words/voice";

export function Join() {
  const [typed, setTyped] = useState("");
  const { run, problem } = useAction();
  function find(event: Event) {
    event.preventDefault();
    // People paste the whole link here too.
    const link = linkIn(typed);
    if (link) return go(link.route);
    run(async () => {
      const code = codeIn(typed).code || "0";
      go(`t/${(await backend.findTable({ code })).id}`);
    });
  }
  return (
    <Page title={say("web.join")}>
      <form class="panel join" onSubmit={find}>
        <Text
          label={say("web.join.code")}
          about={say("web.join.about")}
          placeholder="000 000"
          value={typed}
          onChange={setTyped}
          numeric
          required
        />
        <Problem message={problem} />
        <Button kind="primary" submit>
          {say("web.join.go")}
        </Button>
      </form>
    </Page>
  );
}
