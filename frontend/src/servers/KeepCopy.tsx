import { ownOrigin } from "../api/addresses";
import { hostOf } from "../api/servers";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";
import { copiedAt, copyAt, startCopy, stopCopy } from "./copy";
import { momentWords } from "./LastSeen";

/** The one tap after which the player's server has a copy of them. */
export function KeepCopy() {
  const { run, busy, problem } = useAction();
  const origin = copyAt.value || ownOrigin.value;
  const host = origin && hostOf(origin);
  const when = copiedAt.value && momentWords(copiedAt.value);
  return (
    <section class="panel">
      <h2>{say("servers.copy")}</h2>
      {!origin ? (
        <p>{say("servers.copy.none")}</p>
      ) : copyAt.value ? (
        <>
          <p role="status">
            {when ? say("servers.copy.on", { host, when }) : say("backup.working")}
          </p>
          <p class="advice">{say("servers.copy.link")}</p>
        </>
      ) : (
        <p>{say("servers.copy.about", { host })}</p>
      )}
      <div class="actions">
        {origin && !copyAt.value && (
          <Button
            kind="primary"
            icon="shield"
            disabled={busy}
            onClick={() => run(() => startCopy(origin))}
          >
            {say("servers.copy.start")}
          </Button>
        )}
        {copyAt.value ? (
          <Button onClick={() => run(stopCopy)}>{say("servers.copy.stop")}</Button>
        ) : (
          <Button href="#/server">{say(origin ? "servers.change" : "servers.title")}</Button>
        )}
      </div>
      <Problem message={problem} />
    </section>
  );
}
