import { useState } from "preact/hooks";
import { backend, getMenu, usualRules } from "../api";
import type { RulesInfo, TableSummary } from "../api/wire";
import { check, named, type RulesChoice } from "../rules/choice";
import { GamePicker } from "../rules/GamePicker";
import { HouseRules } from "../rules/HouseRules";
import { rulesName } from "../rules/RulesText";
import { stored } from "../stored";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem, useAction, useLoaded } from "../ui/requests";
import { say } from "../words/voice";

/** Rules picked here hold until another match is started. */
const picked = stored<{ rules?: RulesInfo; latest?: string }>("own-rules", {});

async function latestMatch(): Promise<TableSummary | undefined> {
  return (await backend.listMatches())[0];
}

/** The player's own rules: those last picked, or else those last played. */
export async function ownRules(): Promise<RulesInfo> {
  const match = await latestMatch();
  const { rules, latest } = picked.peek();
  if (rules && latest === match?.id) return check(named(rules)); // They may predate an option.
  return match?.rules ?? usualRules(await getMenu());
}

export async function pickRules(rules: RulesInfo): Promise<void> {
  picked.value = { rules, latest: (await latestMatch())?.id };
}

interface Props {
  rules: RulesInfo;
  onChange: (rules: RulesInfo) => void;
}

/** Names the rules in force, and lets others be picked. */
export function RulesLine({ rules, onChange }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <div class="rules-line">
      <p>
        <small>{say("web.rules")}</small> <strong>{rulesName(rules)}</strong>
      </p>
      <Button onClick={() => setOpen(true)}>{say("coach.change")}</Button>
      {open && <Picker {...{ rules, onChange }} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Picker({ rules, onChange, onClose }: Props & { onClose: () => void }) {
  const [choice, setChoice] = useState<RulesChoice>(rules);
  const menu = useLoaded(getMenu).value;
  const kept = useLoaded(() => backend.listRules());
  const { run, problem } = useAction();
  async function confirm() {
    const checked = await check(named(choice));
    await pickRules(checked);
    onChange(checked);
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
