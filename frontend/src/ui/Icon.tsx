const PATHS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  cards: "M10 4l9 1.5-2 14-9-1.5zM7.5 6.5L3 8l4 12 3-1",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6M3 19c0-7 12-7 12 0M16 5.5a2.7 2.7 0 0 1 0 5.4M18 14c2 .7 3 2.5 3 5",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6",
  code: "M9 4L7 20M17 4l-2 16M4 9h17M3 15h17",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3 3",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 21h4",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M3 6h6l2 2h9v11H3zM3 12h17",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  phone: "M7 3h10v18H7zM11 18h2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  shield: "M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM8.5 11.5l2.5 2.5 4.5-5",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  sheet: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  sun: "M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.5 5M17 6h3c0 3-1 5-3.5 5M12 14v6M8 20h8",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
