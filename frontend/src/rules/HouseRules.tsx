import type { Menu, OptionInfo } from "../api/wire";
import { Choice, Select, Stepper, Switch } from "../ui/fields";
import { knows, say } from "../words/voice";
import type { RulesChoice } from "./choice";
import { isIdle, optionSentence, sections, type Value } from "./RulesText";

interface Props {
  menu: Menu;
  value: RulesChoice;
  onChange: (rules: RulesChoice) => void;
}

/** Every house rule, with one plain sentence on its present value. */
export function HouseRules({ menu, value, onChange }: Props) {
  const { options } = value;
  return (
    <div class="house-rules">
      {sections(menu).map(([section, listed]) => (
        <div key={section}>
          <h3>{say(`web.rules.${section}`)}</h3>
          {listed.map((option) => (
            <Option
              key={option.name}
              option={option}
              value={options[option.name]}
              idle={isIdle(option, options)}
              onChange={(chosen) =>
                onChange({ ...value, options: { ...options, [option.name]: chosen } })
              }
            />
          ))}
        </div>
      ))}
    </div>
  );
}

interface OptionProps {
  option: OptionInfo;
  value: Value;
  idle: boolean;
  onChange: (value: Value) => void;
}

function Option({ option: { name, kind, values }, value, idle, onChange }: OptionProps) {
  const about = idle ? say(`web.idle.${name}`) : optionSentence(name, value);
  const field = { label: say(`option.${name}`), about, onChange };
  const short = (one: Value) =>
    knows(`web.value.${name}.${one}`) ? say(`web.value.${name}.${one}`) : `${one}`;
  switch (kind) {
    case "switch":
      return <Switch {...field} value={value === true} />;
    case "number":
      return <Stepper {...field} value={+value} low={+values[0]} high={+values[1]} />;
    case "choice":
      return <Choice {...field} value={value} options={values.map((one) => [one, short(one)])} />;
    case "ranks": {
      const all = [...new Set([...values, value])];
      return (
        <Select {...field} value={`${value}`} options={all.map((one) => [`${one}`, short(one)])} />
      );
    }
  }
}
