import type { ComponentProps } from "preact";
import { Face, useCardLabel } from "../cards/Card";
import { say } from "../words/voice";
import type { Place } from "./arrange";

interface Props {
  card: string;
  place: Place;
  /** How it is lit, such as `raised` or `takeable`; see spots.css. */
  marks: Record<string, unknown>;
  /** The anchors that it flies from and to. */
  from: string;
  to?: string;
  /** Makes it a button. */
  handlers?: ComponentProps<"button">;
  pressed?: boolean;
  disabled?: boolean;
}

/** One card in its place on the board. */
export function Spot({ card, place, marks, from, to, handlers, pressed, disabled }: Props) {
  const name = useCardLabel()(card);
  const shared = {
    class: ["spot", ...Object.keys(marks).filter((mark) => marks[mark])].join(" "),
    style: { left: `${place.left}px`, top: `${place.top}px`, "--card": `${place.width}px` },
    "data-card": card,
    "data-from": from,
    "data-to": to,
  };
  const label = marks.suggested ? say("web.card.suggested", { name }) : name;
  const face = (
    <span class="flyer">
      <Face card={card} />
    </span>
  );
  return handlers ? (
    <button
      {...shared}
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={disabled || undefined}
      {...handlers}
    >
      {face}
    </button>
  ) : (
    <div {...shared} role="img" aria-label={label}>
      {face}
    </div>
  );
}
