import type { Roster, Row } from "./types.gen";

export const BLANK: Row = { name: "", men: "", cr: "", traits: [], acr: "", price: "" };

export function toggled(items: string[], item: string): string[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** An address may have been edited by hand, so nothing in it is trusted to have its shape. */
export function mended({ name, rows, hardships }: Roster): Roster {
  const text = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : "");
  const list = <T>(value: T[] | undefined) => (Array.isArray(value) ? value : []);
  const row = (row: Partial<Row> | null): Row => ({
    name: text(row?.name),
    men: text(row?.men),
    cr: text(row?.cr),
    traits: list(row?.traits).map(text),
    acr: text(row?.acr),
    price: text(row?.price),
  });
  return { name: text(name), rows: list(rows).map(row), hardships: list(hardships).map(text) };
}
