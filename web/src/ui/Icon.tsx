const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Outlines on a grid of 24. */
const outlines = {
  play: "M8 5v14l11-7z",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6",
  rules: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  games: `M5 6h14a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3M7 10h.1M12 10h.1M17 10h.1M7 14h.1M12 14h.1M17 14h.1`,
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 3)}${ring(9, 17, 3)}`,
  menu: "M4 6h16M4 12h16M4 18h16",
  more: ring(5, 12, 1) + ring(12, 12, 1) + ring(19, 12, 1),
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4 4L19 7",
  undo: "M8 4L4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l4 5-4 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  turn: "M8 20V4L4 8M16 4v16l4-4",
  rematch: "M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5",
  resign: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  stop: `${ring(12, 12, 9)}M10 9v6M14 9v6`,
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  save: "M6 3h12v18l-6-4.5L6 21z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  analysis: `${ring(10.5, 10.5, 6.5)}M15.5 15.5L21 21M8 13v-2M10.5 13V8M13 13v-3`,
  review: "M3 4v16h18M7 14l4-5 4 4 5-7",
  target: "M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5M12 12l6-6M18 3v3h3",
  puzzle: "M4 8h4.5a2.8 2.8 0 1 1 3 0H16v4.5a2.8 2.8 0 1 1 0 3V20H4v-4.5a2.4 2.4 0 1 0 0-3z",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  link: "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  promote: "M5 4h14M12 20V9M7 13l5-5 5 5",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  rewind: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  forward: "M5 6l6 6-6 6M12 6l6 6-6 6",
  person: `${ring(12, 8, 4)}M4 21c0-8 16-8 16 0`,
  people: `${ring(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 4.5c4 1 4 6 0 7M19 15c2 1 3 3 3 5`,
  computer: "M4 5h16v11H4zM2 20h20",
  seed: "M17 4C9 4 5 9 5 14a6 6 0 0 0 6 6c6 0 9-7 6-16zM13 10c-2 1-3 3-3 5",
  sprout: "M7 21h10M12 21v-9M12 14c-5 0-7-2-7-6 5 0 7 2 7 6M12 12c0-5 3-7 7-7 0 5-3 7-7 7",
  sapling: "M12 22V9M12 9c-3-2-3-5 0-7 3 2 3 5 0 7M12 14c0-3 3-5 7-5 0 3-3 5-7 5M12 18c0-3-3-5-7-5 0 3 3 5 7 5M8 22h8",
  basket: "M3 11h18l-3 9H6zM7 11c0-9 10-9 10 0M10 14v3M14 14v3",
  sowing: "M2 5l7-2 8 3c2 1 1 3-1 3h-5M2 11h4l4 2 4-1M17 14v1M13 18v1M20 19v1",
  wheat:
    "M12 22V8M12 8c-2-2-2-4 0-6 2 2 2 4 0 6M12 13c-4 0-6-2-6-5 4 0 6 2 6 5 0-3 2-5 6-5 0 3-2 5-6 5M12 19c-4 0-6-2-6-5 4 0 6 2 6 5 0-3 2-5 6-5 0 3-2 5-6 5",
  stool: "M3 5c4 5 14 5 18 0M4 20h16M8 9c-3 4-3 7 0 11M16 9c3 4 3 7 0 11M12 9v11",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 1 6 4 6M17 6h4c0 4-1 6-4 6M12 15v5M8 20h8",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  baobab:
    "M7 21c2-3 2-7 2-9L6 9M17 21c-2-3-2-7-2-9l3-3M12 11V9M5 21h14M5 9C1 9 1 4 6 5c1-3 5-3 6-2 1-1 5-1 6 2 5-1 5 4 1 4z",
};

export type IconName = keyof typeof outlines;

/** A decorative picture in the colour of the text. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
