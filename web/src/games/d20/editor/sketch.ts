import { useEditing } from "../../../editor/kit";
import { useCalculation } from "../../kit";
import type { ArmyFile, Sketch } from "../types.gen";

/** What the army builder makes of the scenario's armies, under its house rules and whatever else is wrong with it. */
export function useSketch(): Sketch | undefined {
  const { text } = useEditing();
  return useCalculation<ArmyFile, Sketch>("d20", "sketch", { text }).value;
}
