import { t } from "../kit";
import type { Board, UnitCard } from "./types.gen";

/** From the line of battle backward. */
export const STANCES = ["forward", "open", "defensive", "rearward"];

export function cardOf(board: Board, id: number): UnitCard | undefined {
  return board.armies.flatMap((army) => army.units).find((unit) => unit.id === id);
}

export function numberOf(id: number): string {
  return t("ring-number", { id });
}

export function nameOf(board: Board, id: number): string {
  return `${numberOf(id)} ${cardOf(board, id)?.name ?? ""}`;
}

/** The side that is drawn nearest to the viewer. */
export function nearSide(board: Board): string {
  return board.you ?? "light";
}
