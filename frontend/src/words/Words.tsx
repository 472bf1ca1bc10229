import { Chip } from "../cards/Card";
import { type Message, pieces } from "./voice";

/** A message, with each card in it drawn as a small card. */
export function Words({ message }: { message: Message }) {
  return <span>{pieces(message).map((part, at) => (at % 2 ? <Chip card={part} /> : part))}</span>;
}
