import type { UnitCard } from "./types.gen";

const PATHS: Record<string, string> = {
  attack: "M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M8 16l-4 4",
  engaged: "M4 4l15 15M20 4L5 19M14 20l6-6M4 14l6 6",
  forward: "M5 12l7-7 7 7M5 19l7-7 7 7",
  open: "M12 4l8 8-8 8-8-8z",
  defensive: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6z",
  rearward: "M6 3c11 1 14 4 15 15M6 3l15 15M4 20L19 5M15 5h4v4",
  intimidate: "M13 2L5 14h6l-1 8 9-13h-6z",
  rally: "M6 21V3M6 4h13l-3 4 3 4H6",
  prepare: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  wait: "M7 3h10v4l-5 5 5 5v4H7v-4l5-5-5-5z",
  dwarves: "M4 21L16 7M8 4c6-1 11 3 13 9-3-4-8-8-13-9z",
  elves: "M5 19C4 9 10 4 20 4c0 10-5 16-15 15zM3 21L14 10",
  orcs: "M8 16C14 14 18 10 19 3c4 8-1 14-9 16zM6 13l6 8M8 18l-4 3",
  trolls: "M4 20l7-11c2-6 7-6 9-4s1 6-4 8zM14 8h.1M17 9h.1",
  wolves: "M4 3l5 4h6l5-4v10l-8 8-8-8zM9 12h.1M15 12h.1",
  spiders: "M12 9a3 4 0 100 8 3 4 0 000-8zM10 10L6 7V3M14 10l4-3V3M9 13H3M15 13h6M10 16l-4 2v3M14 16l4 2v3",
  riders: "M4 20h4C3 10 7 4 12 4s9 6 4 16h4",
  eye: "M2 12q10-12 20 0-10 12-20 0zM12 8v8",
  rune: "M9 21V3M9 10l8-6M9 16l9-7",
};
const SAME_AS: Record<string, string> = { protect: "defensive", break: "leave", archers: "rearward" };

export function Glyph({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[SAME_AS[name] ?? name]} />
    </svg>
  );
}

const EMBLEMS = ["archers", "riders", "trolls", "spiders", "wolves", "dwarves", "elves", "orcs"];

/** A unit's emblem and number, in its side's colour. */
export function Badge({ unit }: { unit: UnitCard }) {
  return (
    <span class={`ring-badge ring-${unit.side}`}>
      <Glyph name={EMBLEMS.find((kind) => unit.kinds.includes(kind)) ?? "attack"} />
      {unit.id}
    </span>
  );
}
