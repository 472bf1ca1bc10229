import { backend } from "../api";
import { Button } from "../ui/Button";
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

/** While `wanted`, a button that turns notices on, if they are off and can be had. */
export function useNoticeOffer(wanted: boolean) {
  const { value: possible, reload } = useLoaded(async () => wanted && mayOffer(), [wanted]);
  const { run, problem } = useAction();
  if (!wanted || !possible) return undefined;
  if (problem) return <Problem message={problem} />;
  return (
    <Button kind="quiet" icon="bell" onClick={() => run(() => subscribe().then(reload))}>
      {say("push.switch")}
    </Button>
  );
}

async function mayOffer(): Promise<boolean> {
  if (!canPush || Notification.permission === "denied") return false;
  return !(await subscription().catch(() => true)) && Boolean((await backend.pushKey()).key);
}
