import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";

interface Props {
  verb: string;
  action: () => Promise<unknown>;
  /** What would be lost. */
  children: string;
}

/** A button for something that cannot be undone. */
export function Asking(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {props.verb}
      </Button>
      {asking && <Confirm {...props} title={props.verb} onClose={() => setAsking(false)} />}
    </>
  );
}
