import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { QrLink } from "../ui/QrLink";
import { say } from "../words/voice";

/** Opens the link that holds a position or a deal. */
export function SendButton({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {say("deals.link")}
      </Button>
      {open && (
        <Dialog title={say("deals.link")} onClose={() => setOpen(false)}>
          <p>{say("deals.link.about")}</p>
          <QrLink path={`d/${code}`} label={say("deals.link")} />
        </Dialog>
      )}
    </>
  );
}
