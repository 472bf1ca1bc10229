import type { ComponentChildren } from "preact";
import { say } from "../words/voice";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problem, useAction } from "./requests";

interface Props {
  title: string;
  /** What would be lost. */
  children: ComponentChildren;
  /** The word on the button that goes ahead. */
  verb: string;
  action: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that cannot be undone, and closes once it is done. */
export function Confirm({ title, children, verb, action, onClose }: Props) {
  const { run, problem } = useAction();
  const footer = (
    <>
      <Problem message={problem} />
      <Button onClick={onClose}>{say("web.cancel")}</Button>
      <Button kind="primary" onClick={() => run(() => action().then(onClose))}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, onClose, footer }}>
      <p>{children}</p>
    </Dialog>
  );
}
