import { useEffect, useState } from "preact/hooks";
import type { Sheet } from "../../api/wire";
import { paced } from "../../settings";
import { sound } from "../../ui/sound";
import { soFar } from "./counting";
import { Point, Totals } from "./ScoreSheet";

const POINT_MS = 1100;

interface Props {
  sheet: Sheet;
  names: string[];
  target: number;
  onDone: () => void;
}

/** The last deal's points go up on the slate one by one. A tap anywhere ends it. */
export function CountUp({ sheet, names, target, onDone }: Props) {
  const [count, setCount] = useState(0);
  const { points } = sheet.result;
  useEffect(() => {
    if (points[count - 1]?.awards.some(Boolean)) sound("turn");
    const next = count < points.length ? () => setCount(count + 1) : onDone;
    const timer = setTimeout(next, paced(count ? POINT_MS : POINT_MS / 2));
    return () => clearTimeout(timer);
  }, [count]);
  useEffect(() => {
    addEventListener("click", onDone);
    return () => removeEventListener("click", onDone);
  }, []);
  const counted = points.slice(0, count);
  return (
    <div class="count-up">
      <Totals {...{ names, target }} sheet={soFar(sheet, counted)} />
      {counted.reverse().map((point) => (
        <Point key={point.kind} {...{ point, names }} />
      ))}
    </div>
  );
}
