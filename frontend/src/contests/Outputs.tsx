import { useState } from "preact/hooks";
import { backend } from "../api";
import { go } from "../router";
import { settings } from "../settings";
import { Entry } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Problem, useAction } from "../ui/requests";
import { saveFile } from "../ui/Share";
import { say } from "../words/voice";
import type { AtDesk } from "./changes";
import { Invitation } from "./Invitation";
import { sheetsOf } from "./Printed";

/** The board, the phones' code, paper and spreadsheets. */
export function Outputs({ contest }: AtDesk) {
  const { id } = contest;
  const [discarding, setDiscarding] = useState(false);
  const { run, problem } = useAction();
  async function save(table: "ranking" | "matches") {
    const { language } = settings.peek();
    const { filename, text } = await backend.exportContest({ id, table, language });
    // A reply's text loses its first mark on the way, and a spreadsheet needs it to read accents.
    saveFile(filename, text.replace(/^\ufeff?/, "\ufeff"));
  }
  async function discard() {
    await backend.discardContest({ id });
    go("contests", { replace: true });
  }
  return (
    <div class="contest-grid">
      <div class="contest-column">
        <div class="panel entries">
          <Entry
            icon="eye"
            title={say("contests.board")}
            about={say("contests.board.about")}
            onClick={() =>
              open(`#/contests/${id}/board`, `board-${id}`, "popup,width=1280,height=720")
            }
          />
        </div>
        <Invitation contest={contest} />
      </div>
      <section class="panel">
        <h2>{say("contests.print")}</h2>
        <div class="entries">
          {sheetsOf(contest).map((sheet) => (
            <Entry
              key={sheet}
              icon="sheet"
              title={say(`contests.sheet.${sheet}`)}
              href={`#/contests/${id}/print/${sheet}`}
            />
          ))}
        </div>
      </section>
      <section class="panel">
        <h2>{say("contests.export")}</h2>
        <div class="entries">
          {(["ranking", "matches"] as const).map((table) => (
            <Entry
              key={table}
              icon="download"
              title={say(`contests.export.${table}`)}
              onClick={() => run(() => save(table))}
            />
          ))}
          <Entry icon="trash" title={say("contests.discard")} onClick={() => setDiscarding(true)} />
        </div>
        <Problem message={problem} />
      </section>
      {discarding && (
        <Confirm
          title={say("contests.discard")}
          verb={say("keeper.erase")}
          action={discard}
          onClose={() => setDiscarding(false)}
        >
          {say("keeper.for_good")}
        </Confirm>
      )}
    </div>
  );
}
