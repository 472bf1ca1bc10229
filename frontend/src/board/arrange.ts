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

/** What a finger needs of a card that another row overlaps. */
const TOUCH = 44;
const ROWS_APART = 1.06 * CARD_RATIO;

interface Grid {
  rows: number;
  width: number;
  /** From the top of one row to the top of the next. */
  step: number;
}

/** Rows overlap only when cards would otherwise be narrower than `wanted`. */
function chooseGrid(count: number, box: Box, widest: number, wanted: number, gap: number): Grid {
  /** The best grid, given the widest card that leaves room for `more` rows under the first. */
  function best(tallest: (more: number) => number): Grid {
    let found = { rows: 1, width: 0, step: 0 };
    for (let rows = 1; rows <= count; rows++) {
      const columns = Math.ceil(count / rows);
      const across = box.width / (columns + (columns - 1) * gap);
      const width = Math.floor(Math.min(widest, across, tallest(rows - 1)));
      const step = Math.min(
        width * ROWS_APART,
        (box.height - width * CARD_RATIO) / (rows - 1 || 0.01),
      );
      // Another row has to earn its place.
      if (width > found.width * (found.width < wanted ? 1 : 1.1)) found = { rows, width, step };
    }
    return found;
  }
  const apart = best((more) => box.height / (CARD_RATIO + more * ROWS_APART));
  if (apart.width >= wanted) return apart;
  const overlapping = best((more) => (box.height - more * TOUCH) / CARD_RATIO);
  if (overlapping.width >= TOUCH) return overlapping;
  return best((more) => box.height / (CARD_RATIO + more));
}

export function arrange(count: number, box: Box, widest: number, wanted: number): Place[] {
  const gap = count > 13 ? 0.04 : 0.09;
  const { width, rows, step } = chooseGrid(count, box, widest, wanted, gap);
  const top = (box.height - width * CARD_RATIO - (rows - 1) * step) / 2;
  return Array.from({ length: rows }, (_, row) => {
    const length = Math.floor(count / rows) + (row < count % rows ? 1 : 0);
    return line(length, box, width, width * (1 + gap), top + row * step);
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
  // Whole pixels: a card that moves by a fraction has to be painted again.
  const left = (box.width - width - stride * (count - 1)) / 2;
  return Array.from({ length: count }, (_, at) => ({
    left: Math.round(left + at * stride),
    top: Math.round(top),
    width,
  }));
}
