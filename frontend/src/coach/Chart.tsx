const WIDTH = 320;
const HEIGHT = 150;
const PLOT = { left: 40, right: WIDTH - 8, top: 8, bottom: HEIGHT - 22 };

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  values: number[];
  /** The lines across, from the lowest value to the highest, each with its words. */
  levels: [number, string][];
  /** Stretches along the foot: the index where each starts, and its words. */
  stretches: [number, string][];
  /** The indices of the values to mark. */
  marked?: number[];
  /** The level that is drawn darker. */
  base: number;
  /** Draws the values as bars, and this as the line. */
  trend?: number[];
}

export function Chart({ label, values, levels, stretches, marked = [], base, trend }: Props) {
  const highest = levels[levels.length - 1][0];
  const step = (PLOT.right - PLOT.left) / values.length;
  const x = (at: number) => PLOT.left + (at + 0.5) * step;
  const y = (value: number) => PLOT.bottom - (value / highest) * (PLOT.bottom - PLOT.top);
  const line = (trend ?? values)
    .map((value, at) => `${x(at).toFixed(1)},${y(value).toFixed(1)}`)
    .join(" ");
  const bar = Math.min(22, step * 0.75);
  const every = Math.ceil(stretches.length / 10);
  return (
    <svg class="chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {levels.map(([value, words]) => (
        <g key={value}>
          <path
            class={value === base ? "axis" : "grid"}
            d={`M${PLOT.left} ${y(value)}H${PLOT.right}`}
          />
          <text x={PLOT.left - 5} y={y(value) + 4} text-anchor="end">
            {words}
          </text>
        </g>
      ))}
      {stretches.map(([from, words], at) => (
        <g key={from}>
          {at > 0 && <path class="grid" d={`M${x(from - 0.5)} ${PLOT.top}V${PLOT.bottom}`} />}
          <text
            x={x((from + (stretches[at + 1]?.[0] ?? values.length) - 1) / 2)}
            y={HEIGHT - 5}
            text-anchor="middle"
          >
            {at % every === 0 && words}
          </text>
        </g>
      ))}
      {trend ? (
        values.map((value, at) => (
          <rect
            key={at}
            class="area"
            x={x(at) - bar / 2}
            y={y(value)}
            width={bar}
            height={y(0) - y(value)}
          />
        ))
      ) : (
        <polygon class="area" points={`${x(0)},${y(0)} ${line} ${x(values.length - 1)},${y(0)}`} />
      )}
      <polyline class="line" points={line} />
      {marked.map((at) => (
        <circle
          key={at}
          class="mark"
          cx={x(at)}
          cy={y(values[at])}
          r={values.length > 50 ? 3 : 4.5}
        />
      ))}
    </svg>
  );
}
