import { Icon } from "../ui/Icon";
import { say } from "../words/voice";

/** The coach's word on an opponent of the tour: the habit, and how to use it. */
export function Habit({ number }: { number: number }) {
  return (
    <div class="habit">
      <Icon name="bulb" />
      <p>
        <strong>{say(`tour.${number}.habit`)}</strong> {say(`tour.${number}.use`)}
      </p>
    </div>
  );
}
