import { knows, type Message } from "../words/voice";
import type { MessageInfo } from "./wire";

/** A call that failed. Status 0 means that the application could not be reached. */
export class Failure extends Error {
  constructor(
    readonly status: number,
    readonly said: Message,
  ) {
    super(said.key);
  }
}

/** A newer server may know keys that this page does not; its English then serves. */
export function wordable(said: MessageInfo): Message {
  return knows(said.key) ? said : { key: "web.text", params: { text: said.text } };
}
