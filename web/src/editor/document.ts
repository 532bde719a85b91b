// Reading and changing a document, whatever a file has put in it.

import { lang } from "../lib/words";
import type { Path, Table, Value } from "./contract";

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

export function valueAt(value: Value | undefined, [step, ...rest]: Path): Value | undefined {
  if (step === undefined) return value;
  if (typeof step === "number") return valueAt(Array.isArray(value) ? value[step] : undefined, rest);
  return valueAt(isTable(value) && Object.hasOwn(value, step) ? value[step] : undefined, rest);
}

export function tableAt(document: Value | undefined, path: Path): Table {
  const value = valueAt(document, path);
  return isTable(value) ? value : {};
}

export function textAt(document: Value | undefined, path: Path): string | undefined {
  const value = valueAt(document, path);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(document: Value | undefined, path: Path): number | undefined {
  const value = valueAt(document, path);
  return typeof value === "number" ? value : undefined;
}

/** As in the files, a lone value stands for a list of one. */
export function listAt(document: Value | undefined, path: Path): Value[] {
  const value = valueAt(document, path);
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function wordsAt(document: Value | undefined, path: Path): string[] {
  return listAt(document, path).filter((item) => typeof item === "string");
}

/** The path of each item of a list. That of a lone value has no index. */
export function itemPaths(document: Table, path: Path): Path[] {
  const isList = Array.isArray(valueAt(document, path));
  return listAt(document, path).map((_, index) => (isList ? [...path, index] : path));
}

/** A name, which is one string or `{ en, ru }`, in the reader's language. */
export function nameAt(document: Value | undefined, path: Path): string | undefined {
  const spelt = (...more: string[]) => textAt(document, [...path, ...more]) || undefined;
  return spelt() ?? spelt(lang.value) ?? spelt("en") ?? spelt("ru");
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, index) => path[index] === step);
}

/** A copy of `whole` with `value` at the path. Keys keep their order, which some readers depend on. */
export function withValue(whole: Value | undefined, [step, ...rest]: Path, value?: Value): Value | undefined {
  if (step === undefined) return value;
  const old = valueAt(whole, [step]);
  if (old === undefined && value === undefined) return whole;
  const part = withValue(old, rest, value);
  if (typeof step === "number") {
    const items = [...listAt(whole, [])];
    if (part !== undefined || rest.length > 0) items[Math.min(step, items.length)] = part ?? {};
    else items.splice(step, 1);
    return items;
  }
  const entries = Object.entries({ ...tableAt(whole, []), [step]: part }).filter(([, kept]) => kept !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** `stem`, or the first of `stem-2`, `stem-3`… that is not taken. */
export function freshKey(stem: string, taken: string[], joint = "-"): string {
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}${joint}${number}`;
  return key;
}
