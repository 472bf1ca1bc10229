import type { VillageInfo } from "../api/wire";
import { Portrait } from "../art/Portrait";
import { settings } from "../settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";
import { Habit } from "./Habit";
import { hostOf, placeOf, playAt } from "./villages";

/** A village's opponent and idea. The habit is told only once the player has met it. */
export function VillageDialog({ village, onClose }: { village: VillageInfo; onClose: () => void }) {
  const { number, character: name, idea } = village;
  const { run, busy, problem } = useAction();
  const footer = (
    <>
      <Problem message={problem} />
      {village.table ? (
        <Button kind="primary" icon="play" href={`#/t/${village.table}`}>
          {say("web.resume")}
        </Button>
      ) : (
        <Button
          kind="primary"
          icon="play"
          disabled={busy}
          onClick={() => run(() => playAt(village))}
        >
          {say(village.open ? "tour.play" : "tour.skip", { name })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      class="village-card"
      title={`${number}. ${placeOf(village).name}`}
      {...{ onClose, footer }}
    >
      <div class="villager">
        <Portrait person={hostOf(village)} />
        <div>
          <h3>{name}</h3>
          <small>{say(`tour.${number}.who`)}</small>
        </div>
      </div>
      {settings.value.chatter && <p class="saying">{say(`tour.${number}.hello`)}</p>}
      <div class="advice">
        <h3>{say("tour.idea", { idea: say(`idea.${idea}`) })}</h3>
        <p>{say(`idea.${idea}.tip`)}</p>
        {village.in_pairs && <p>{say("tour.in_pairs")}</p>}
      </div>
      {village.played && <Habit number={number} />}
    </Dialog>
  );
}
