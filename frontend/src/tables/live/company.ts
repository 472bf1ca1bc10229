import { atOwnServer } from "../../api/addresses";
import type { Session } from "../../api/session";
import type { TableState } from "../../api/wire";

/** Whether people on other devices play at this table. */
export function hasCompany(session: Session): boolean {
  const here = session.seats.peek();
  return session.state.peek()?.seats.some((seat, at) => !seat.bot && !here.includes(at)) ?? false;
}

/** Whether the table waits for one of this device's seats. */
export const waitsForUs = (session: Session, { awaited }: TableState): boolean =>
  awaited.some((seat) => session.seats.peek().includes(seat));

/** Whether this device has a seat in a slow game, to which a notice could call it back. */
export const playsSlowly = (state: TableState): boolean =>
  atOwnServer(state.id) && state.settings.slow && state.seat !== null;

/** Whether a deputy may only start matches here. */
export const isLasting = ({ settings }: TableState): boolean => settings.slow || settings.permanent;

/** Whether this device may free people's seats, and change the settings. */
export const isInCharge = (session: Session, state: TableState): boolean =>
  session.keys.value.host_token !== null || (session.hosting.value && !isLasting(state));
