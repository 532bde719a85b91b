import { Cited } from "../kit";

const EMBLEMS: Record<string, string> = {
  attack: "M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M7 17l-4 4",
  defence: "M12 3l8 3v6c0 4-3 7-8 9-5-2-8-5-8-9V6zM12 3v18",
  raid: "M7 3c12 1 13 8 14 14L7 3M4 20L19 5M4 16v4h4",
  retreat: "M6 21V3M6 4h13l-3 4 3 4H6",
};

export function Emblem({ doctrine }: { doctrine: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[doctrine]} />
    </svg>
  );
}

/** It only draws a figure that is written beside it. */
export function Meter({ share }: { share: number }) {
  return (
    <span class="d20-meter">
      <span style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </span>
  );
}

export function Working({ lines }: { lines: string[] }) {
  return (
    <ul class="d20-working">
      {lines.map((line) => (
        <li key={line}>
          <Cited text={line} />
        </li>
      ))}
    </ul>
  );
}
