import { site } from "../device/site";
import { Entry } from "../ui/Button";
import { say } from "../words/voice";

export function ServerEntry() {
  if (!site) return null;
  return (
    <Entry icon="link" href="#/server" title={say("servers.title")} about={say("servers.line")} />
  );
}
