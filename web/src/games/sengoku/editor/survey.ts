import { type Table, tableAt } from "../../../editor/kit";
import { api, type Remote, useCalculation, useRemote } from "../../kit";
import type { Survey, Terrain } from "../types.gen";
import { readGrid, writeGrid } from "./plan";

export const SEATS = ["west", "east"] as const;

const PICTURE_DELAY_MS = 60;

/** What the forms offer, and the defaults that follow from the season, the field's size and the unit types. */
export function useSurvey(document: Table): Remote<Survey> {
  const { season, types } = document;
  const map = writeGrid(readGrid(tableAt(document, ["field"])).map((row) => row.fill(".")));
  const question = { document: { season, types, field: { map } }, comments: [] };
  return useCalculation<object, Survey>("sengoku", "survey", question);
}

/** The battle's own picture of the field, and the field as it was when that was drawn. */
export function usePicture(whole: Table) {
  const field = tableAt(whole, ["field"]);
  const camps = SEATS.map((seat) => {
    const { home_columns, zone } = tableAt(whole, [seat]);
    return [seat, { home_columns, zone }];
  });
  const { season, defender } = whole;
  const document = {
    season,
    defender,
    field: { ...field, map: writeGrid(readGrid(field)) },
    ...Object.fromEntries(camps),
  };
  const draw = async (signal: AbortSignal) => ({
    terrain: await api.calculate<Terrain>("sengoku", "field-picture", { document, comments: [] }, { signal }),
    field,
  });
  return useRemote(draw, document, PICTURE_DELAY_MS);
}
