import { useState } from "preact/hooks";
import { backend, getMenu } from "../api";
import type { RulesInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";
import { check, named, type RulesChoice } from "./choice";
import { GamePicker } from "./GamePicker";
import { HouseRules } from "./HouseRules";
import { chooseGame } from "./own";
import { rulesName } from "./RulesText";

interface Props {
  rules: RulesInfo;
  onChange?: (rules: RulesInfo) => void;
  /** The rules are for one score or contest, and leave the player's own game as it is. */
  once?: boolean;
}

/** Names the rules in force. Picking others makes them the player's own game. */
export function RulesLine({ rules, onChange, once }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <div class="rules-line">
      <p>
        <small>{say("web.rules")}</small> <strong>{rulesName(rules)}</strong>
      </p>
      <Button onClick={() => setOpen(true)}>{say("coach.change")}</Button>
      {open && <Picker {...{ rules, onChange, once }} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Picker({ rules, onChange, once, onClose }: Props & { onClose: () => void }) {
  const [choice, setChoice] = useState<RulesChoice>(rules);
  const menu = useLoaded(getMenu).value;
  const kept = useLoaded(() => backend.listRules());
  const { run, problem } = useAction();
  async function confirm() {
    const checked = await check(named(choice));
    if (!once) chooseGame(checked);
    onChange?.(checked);
    onClose();
  }
  const footer = (
    <>
      <Problem message={problem} />
      <Button kind="primary" onClick={() => run(confirm)}>
        {say("coach.done")}
      </Button>
    </>
  );
  return (
    <Dialog title={say("web.setup.game")} {...{ onClose, footer }}>
      {menu && (
        <>
          <GamePicker
            menu={menu}
            value={choice}
            onChange={setChoice}
            kept={kept.value}
            onForgotten={kept.reload}
          />
          <details class="fold">
            <summary>{say("web.house_rules.change")}</summary>
            <HouseRules
              menu={menu}
              value={choice}
              onChange={(changed) => setChoice({ ...changed, name: null })}
            />
          </details>
        </>
      )}
    </Dialog>
  );
}
