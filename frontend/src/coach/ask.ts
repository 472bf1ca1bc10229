import { retrying } from "../../site/retry";
import { Failure } from "../api/failure";

const PASSING = ["coach.warming_up", "coach.busy"];

/** Ask until the coach is free, for as long as the answer is `wanted`. */
export const patiently = <T>(request: () => Promise<T>, wanted = () => true): Promise<T> =>
  retrying(
    request,
    (error) => error instanceof Failure && PASSING.includes(error.said.key) && wanted(),
  );

export const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];
