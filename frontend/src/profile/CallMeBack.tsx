import { Switch } from "../ui/fields";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { canPush, subscribe, subscription, unsubscribe } from "./push";

/** The switch for notices, or why this browser can have none. */
export function CallMeBack() {
  const { value, reload } = useLoaded(() => subscription().catch(() => null));
  const { run, problem } = useAction();
  if (!canPush) return <p>{say(isSecureContext ? "push.needs_install" : "push.needs_https")}</p>;
  return (
    <>
      <Switch
        label={say("push.switch")}
        about={say("push.switch.about")}
        value={Boolean(value)}
        onChange={(wanted) => run(() => (wanted ? subscribe() : unsubscribe()).finally(reload))}
      />
      <Problem message={problem} />
    </>
  );
}
