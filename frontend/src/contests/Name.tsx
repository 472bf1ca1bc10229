/** An entrant's name. Where room is short, the styles shrink it by its length. */
export function Name({ name, class: kind }: { name: string; class?: string }) {
  return (
    <bdi class={kind} style={{ "--letters": name.length }}>
      {name}
    </bdi>
  );
}
