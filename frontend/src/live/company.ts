import type { Session } from "../api/session";

/** Whether people on other devices play at this table. */
export function hasCompany(session: Session): boolean {
  const here = session.seats.peek();
  return session.state.peek()?.seats.some((seat, at) => !seat.bot && !here.includes(at)) ?? false;
}
