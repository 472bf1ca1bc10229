// Where cards lie in a box: as large as they can be, in centred rows.

export const CARD_RATIO = 1.45;

export interface Box {
  width: number;
  height: number;
}
export interface Place {
  left: number;
  top: number;
  width: number;
}

/** How much of a card's height each row advances: apart first, then ever more overlapped. */
const ROW_STEPS = [1.06, 0.9, 0.75, 0.62, 0.5, 0.42];

/** Rows overlap only as far as it takes to make the cards `wanted` pixels wide. */
export function arrange(count: number, box: Box, widest: number, wanted: number): Place[] {
  let best = { width: 0, rows: 1, step: 1 };
  const gap = count > 13 ? 0.04 : 0.09;
  for (const step of ROW_STEPS) {
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      const across = box.width / (columns + (columns - 1) * gap);
      const down = box.height / (CARD_RATIO * (1 + (rows - 1) * step));
      const width = Math.floor(Math.min(widest, across, down));
      // Another row, or a deeper overlap, has to earn its place.
      if (width > best.width * (best.width < wanted ? 1 : 1.1)) best = { width, rows, step };
    }
    if (best.width >= wanted) break;
  }
  const { width, rows, step } = best;
  const height = width * CARD_RATIO;
  const top = (box.height - height * (1 + (rows - 1) * step)) / 2;
  return Array.from({ length: rows }, (_, row) => {
    const length = Math.floor(count / rows) + (row < count % rows ? 1 : 0);
    return line(length, box, width, width * (1 + gap), top + row * step * height);
  }).flat();
}

/** A capture on show: the played card, a gap, and what it takes, in one row. */
export function lineUp(count: number, box: Box, widest: number): Place[] {
  const room = box.width - 16;
  const fitting = Math.max(room / (count * 1.06 + 0.25), 54);
  const width = Math.floor(Math.min(widest, fitting, (box.height - 12) / CARD_RATIO));
  const apart = width / 4;
  const stride = Math.min(width * 1.06, (room - width - apart) / Math.max(1, count - 1));
  const places = line(count, box, width, stride, (box.height - width * CARD_RATIO) / 2);
  return places.map((place, at) => ({ ...place, left: place.left + (at ? apart : -apart) / 2 }));
}

function line(count: number, box: Box, width: number, stride: number, top: number): Place[] {
  const left = (box.width - width - stride * (count - 1)) / 2;
  return Array.from({ length: count }, (_, at) => ({ left: left + at * stride, top, width }));
}
