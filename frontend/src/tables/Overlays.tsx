// What opens over the board.

import { useState } from "preact/hooks";
import type { Session } from "../api/session";
import type { TableState } from "../api/wire";
import { RulesDialog } from "../rules/RulesText";
import { useBack } from "../ui/layers";
import { LastSheet } from "./sheet/LastSheet";
import { SheetDialog } from "./sheet/SheetDialog";
import { TableMenu } from "./TableMenu";
import { addressee } from "./turn";

export function useOverlays({ sheet }: TableState) {
  const [open, setOpen] = useState<"menu" | "rules" | "replay" | "last sheet">();
  // A deal's sheet opens by itself, and is counted out only once. These name the last that were.
  const [shut, setShut] = useState<string>();
  const [counted, setCounted] = useState<string>();
  const sheetName = sheet ? `${sheet.match_number}/${sheet.deal_number}` : undefined;
  const close = () => setOpen(undefined);
  useBack(open === "replay" ? close : undefined);
  return {
    open,
    setOpen,
    close,
    sheetShows: !open && sheetName !== shut,
    sheetCounted: sheetName === counted,
    endCount: () => setCounted(sheetName),
    shutSheet() {
      setShut(sheetName);
      setCounted(sheetName);
    },
    showSheet() {
      setShut(undefined);
      setOpen(sheet ? undefined : "last sheet");
    },
  };
}

interface Props {
  session: Session;
  state: TableState;
  overlays: ReturnType<typeof useOverlays>;
}

export function Overlays({ session, state, overlays }: Props) {
  const { open, close: onClose } = overlays;
  const { sheet } = state;
  const you = addressee(session);
  const onReplay = () => overlays.setOpen("replay");
  if (open === "menu") {
    return <TableMenu {...{ session, onReplay, onClose }} onSheet={overlays.showSheet} />;
  }
  if (open === "rules") return <RulesDialog rules={state.rules} onClose={onClose} />;
  if (open === "last sheet") return <LastSheet {...{ state, you, onClose }} />;
  if (!sheet || !overlays.sheetShows) return null;
  return (
    <SheetDialog
      key={`${sheet.match_number}/${sheet.deal_number}`}
      {...{ session, state, sheet, you, onReplay }}
      counted={overlays.sheetCounted}
      onCounted={overlays.endCount}
      onClose={overlays.shutSheet}
    />
  );
}
