import { getMenu } from "../api";
import { wordable } from "../api/failure";
import type { Menu, OptionInfo, RulesInfo } from "../api/wire";
import { Chips } from "../cards/Card";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/requests";
import { knows, say, tell } from "../words/voice";

export type Value = RulesInfo["options"][string];

const BASICS: Record<string, string[]> = {
  taking: ["turn", "leftovers"],
  sweeps: ["sweep"],
  points: ["points"],
};

/** The options under their headings. */
export function sections({ options }: Menu): [string, OptionInfo[]][] {
  const headings = [...new Set(options.map(({ section }) => section))];
  return headings.map((heading) => [heading, options.filter(({ section }) => section === heading)]);
}

/** Whether the other options leave this one without effect. */
export function isIdle({ matters_if: needed }: OptionInfo, options: RulesInfo["options"]): boolean {
  return needed !== null && (options[needed.option] === needed.value) !== needed.equal;
}

export function optionSentence(name: string, value: Value): string {
  if (knows(`option.${name}.${value}`)) return say(`option.${name}.${value}`);
  if (typeof value === "number") return say(`option.${name}.is`, { count: value });
  const [first, ...rest] = `${value}`.split("-").map((rank) => say(`ranks.${rank}`));
  return say(`option.${name}.is`, { count: 1 + rest.length, first, rest });
}

export function rulesName({ name, base, changes }: RulesInfo): string {
  const game = say(`preset.${base}`);
  return name ?? (Object.keys(changes).length ? say("web.rules.changed", { game }) : game);
}

/** What sets these rules apart, in a sentence or a few. */
export function rulesSummary({ base, changes }: RulesInfo): string {
  const changed = Object.entries(changes).map(([name, value]) => optionSentence(name, value));
  return changed.length
    ? say("web.rules.like", { game: say(`preset.${base}`), changes: changed.join(" ") })
    : say(`preset.${base}.about`);
}

/** What players should know before they choose these rules. */
export function Warning({ rules }: { rules?: RulesInfo }) {
  return rules?.warning ? (
    <p class="advice warning" role="status">
      {tell(wordable(rules.warning))}
    </p>
  ) : null;
}

/** The rules in force, whole. */
export function RulesText({ rules }: { rules: RulesInfo }) {
  const { options, changes } = rules;
  const menu = useLoaded(getMenu).value;
  const worthSaying = (option: OptionInfo) =>
    !isIdle(option, options) &&
    (option.name in changes || options[option.name] !== option.goes_without_saying);
  return (
    <div class="rules-text">
      <Warning rules={rules} />
      {(menu ? sections(menu) : []).map(([section, listed]) => (
        <div key={section}>
          <h3>{say(`web.rules.${section}`)}</h3>
          <ul>
            {BASICS[section]?.map((basic) => (
              <li key={basic}>{say(`rules.basics.${basic}`)}</li>
            ))}
            {listed.filter(worthSaying).map(({ name }) => (
              <li key={name} class={name in changes ? "changed" : ""}>
                {optionSentence(name, options[name])}{" "}
                {name === "table_size" && say("rules.spare_cards")}
                {name === "courts" && <Chips cards={["JD", "QD", "KD"]} />}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function RulesDialog({ rules, onClose }: { rules: RulesInfo; onClose: () => void }) {
  return (
    <Dialog title={rulesName(rules)} onClose={onClose}>
      <RulesText rules={rules} />
    </Dialog>
  );
}
