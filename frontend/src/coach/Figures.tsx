interface Props {
  /** Each figure under its name. */
  of: [name: string, figure: string | number][];
  note?: string;
}

/** A few figures in chalk. */
export function Figures({ of, note }: Props) {
  return (
    <div class="totals">
      <dl>
        {of.map(([name, figure], at) => (
          <div key={at}>
            <dt>{name}</dt>
            <dd>
              <b>{figure}</b>
            </dd>
          </div>
        ))}
      </dl>
      {note && <small>{note}</small>}
    </div>
  );
}
