// An unseen disc over the spot of a tap. Whatever asks what is on top there, such as a script that
// drives the page, is told that a tap would miss.

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog";

const shield = document.createElement("div");
shield.className = "shield";

/** What a tap at this point would press, were the shield not there. */
export function controlAt(x: number, y: number): Element | null {
  const top = document.elementsFromPoint(x, y).find((one) => one !== shield);
  const control = top?.closest(CONTROLS);
  return control && !control.matches("[aria-disabled]") ? control : null;
}

export function showShield(x: number, y: number, radius: number): void {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shield.parentNode === layer) return;
  shield.style.cssText = `left:${x}px;top:${y}px;--reach:${radius}px`;
  layer.append(shield);
}

export const hideShield = (): void => shield.remove();
