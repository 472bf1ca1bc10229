import { useState } from "preact/hooks";
import { follow } from "../../servers/follow";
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
    run(() => follow(typed));
  }
  return (
    <Page title={say("web.join")}>
      <form class="panel join" onSubmit={find}>
        <Text
          label={say("web.join.code")}
          about={say("servers.join.about")}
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
