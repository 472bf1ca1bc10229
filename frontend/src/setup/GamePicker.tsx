import { useId } from "preact/hooks";
import { backend } from "../api";
import type { KeptRules, Menu, RulesInfo } from "../api/wire";
import { Button } from "../ui/Button";
import { Problem, useAction } from "../ui/requests";
import { say } from "../words/voice";
import type { RulesChoice } from "./choice";
import { rulesName, rulesSummary } from "./RulesText";

const CORSICAN_GAMES = 2;

interface Props {
  menu: Menu;
  value: RulesChoice;
  onChange: (rules: RulesInfo) => void;
  /** This device's own rules, and what to call once one is deleted. */
  kept?: KeptRules[];
  onForgotten?: () => void;
}

/** Chooses among the named games, and the rules that this device keeps. */
export function GamePicker({ menu, value, onChange, kept = [], onForgotten }: Props) {
  const group = useId();
  const { run, problem } = useAction();
  const own = kept.find(({ rules }) => rules.name === value.name);
  const game = (rules: RulesInfo, checked: boolean) => (
    <label key={rulesName(rules)} class="game">
      <input
        class="cover"
        type="radio"
        name={group}
        checked={checked}
        onChange={() => onChange(rules)}
      />
      <strong>{rulesName(rules)}</strong> <small>{rulesSummary(rules)}</small>
    </label>
  );
  const presets = menu.presets.map(({ name, rules }) => game(rules, !own && name === value.base));
  const forget = (id: string) => run(() => backend.discardRules({ id }).then(onForgotten));
  const chosen = menu.presets.findIndex(({ name }) => name === value.base);
  return (
    <div role="radiogroup" aria-label={say("web.setup.game")} class="games">
      {presets.slice(0, CORSICAN_GAMES)}
      {kept.map(({ id, rules }) => (
        <div key={id} class="kept">
          {game(rules, id === own?.id)}
          <Button
            kind="quiet"
            icon="trash"
            label={say("web.forget", { name: rules.name })}
            onClick={() => forget(id)}
          />
        </div>
      ))}
      <Problem message={problem} />
      <details class="fold" open={(!own && chosen >= CORSICAN_GAMES) || undefined}>
        <summary>{say("web.setup.other_games")}</summary>
        <div class="games">{presets.slice(CORSICAN_GAMES)}</div>
      </details>
    </div>
  );
}
