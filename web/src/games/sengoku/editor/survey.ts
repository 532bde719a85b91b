import { type Table, tableAt } from "../../../editor/kit";
import { api, type Remote, useCalculation, useRemote } from "../../kit";
import type { FieldPicture, Survey } from "../types.gen";
import { learn, openGrid, readGrid, writeGrid } from "./plan";

export const SEATS = ["west", "east"] as const;

const PICTURE_DELAY_MS = 60;

/** What the forms offer, and the defaults that follow from the season, the field's size and the unit types. */
export function useSurvey(document: Table): Remote<Survey> {
  const { season, types } = document;
  const grid = readGrid(tableAt(document, ["field"]));
  const map = grid[0] && writeGrid(openGrid(grid[0].length, grid.length));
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
  const document = { season, defender, field, ...Object.fromEntries(camps) };
  const draw = async (signal: AbortSignal) => {
    const terrain = await api.calculate<FieldPicture>(
      "sengoku",
      "field-picture",
      { document, comments: [] },
      { signal },
    );
    learn(field, terrain);
    return { terrain, field };
  };
  return useRemote(draw, document, PICTURE_DELAY_MS);
}
