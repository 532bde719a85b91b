const WEST = [
  [118, 96],
  [138, 138],
  [112, 182],
];
const EAST = [
  [322, 84],
  [300, 128],
  [330, 172],
];
const PINES = [
  [52, 236],
  [74, 246],
  [96, 234],
  [362, 236],
  [384, 226],
  [404, 240],
  [186, 50],
  [206, 42],
];

/** The painted field on the front page. */
export function Landscape() {
  return (
    <svg class="landscape" viewBox="0 0 440 280" aria-hidden="true">
      <circle class="sun" cx="372" cy="44" r="24" />
      <path class="far" d="M0 78q30-46 62-24 26-42 58-6 22-8 44 30zM270 70q28-34 52-14 30-16 52 4 30-18 66 10z" />
      <path class="hill" d="M20 150q28-52 62-6 8 12-30 14-36 0-32-8zM352 138q30-50 66-2 6 12-32 12-38 0-34-10z" />
      <path class="river" d="M246 0c-22 48 6 70-18 116s-34 70-8 104 6 46 0 60" />
      <path class="bridge" d="M200 132l36 14M196 143l36 14" />
      {PINES.map(([x, y]) => (
        <path key={x} class="pine" d={`M${x} ${y}m0-18l11 20h-7v6h-8v-6h-7z`} />
      ))}
      <path class="march west" d="M160 138q26 0 50 7t58-10m-12-5l13 5-8 11" />
      <path class="march east" d="M310 186q-30 40-130 22m10-8l-11 8 8 10" />
      {WEST.map(([x, y]) => (
        <path key={x} class="counter west" d={`M${x} ${y}m-15-14h22l11 14-11 14h-22z`} />
      ))}
      {EAST.map(([x, y]) => (
        <path key={x} class="counter east" d={`M${x} ${y}m15-14h-22l-11 14 11 14h22z`} />
      ))}
    </svg>
  );
}
