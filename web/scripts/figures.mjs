// The table that the benchmarks print.

export function heading() {
  console.log("| Measure | Found | Target | Holds |\n|---|---|---|---|");
}

export function row(measure, found, target, holds) {
  console.log(`| ${measure} | ${found} | ${target} | ${holds ? "yes" : "**no**"} |`);
  if (!holds) process.exitCode = 1;
}

export async function median(runs, run) {
  const results = [];
  for (let count = 0; count < runs; count++) results.push(await run());
  return results.sort((one, other) => one.seconds - other.seconds)[runs >> 1];
}
