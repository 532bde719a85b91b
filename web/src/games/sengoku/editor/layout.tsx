// The field's size, and the sides' places on it.

import { listAt, NumberField, nameAt, Place, tableAt, useEditing, type Value, wordsAt } from "../../../editor/kit";
import { Button, Select, t } from "../../kit";
import type { Survey } from "../types.gen";
import { columnName, range, readGrid, resized, type Side } from "./plan";
import { SEATS } from "./survey";

export function Size({ survey }: { survey: Survey }) {
  const features = survey.features.map(({ value }) => value);
  const { document, set } = useEditing();
  const field = tableAt(document, ["field"]);
  const grid = readGrid(field);
  const [columns, rows] = [grid[0]?.length ?? 0, grid.length];
  const resize = (at: Side, by: 1 | -1) => {
    set(["field"], resized(field, features, at, by));
    // Zones keep to their ground when the columns are lettered anew.
    for (const seat of at === "west" ? SEATS : []) {
      const zone = wordsAt(document, [seat, "zone"]).map((line) => line.toUpperCase().charCodeAt(0) - 65 + by);
      set([seat, "zone"], zone.length > 0 && zone.every((x) => x >= 0) ? zone.map(columnName) : undefined);
    }
  };
  return (
    <>
      <p aria-live="polite">{t("sengoku-editor-size-now", { columns, rows })}</p>
      <div class="sengoku-pair">
        {(["west", "east", "north", "south"] as const).map((side) => {
          const [now, [least = 0, most = 0]] =
            side === "west" || side === "east" ? [columns, survey.columns] : [rows, survey.rows];
          const label = t("sengoku-editor-grow", { side });
          return (
            <div key={side} class="field">
              <span>{label}</span>
              <div class="stepper">
                <Button
                  repeats
                  icon="minus"
                  label={t("less", { label })}
                  disabled={now <= least}
                  onClick={() => resize(side, -1)}
                />
                <Button
                  repeats
                  icon="plus"
                  label={t("more", { label })}
                  disabled={now >= most}
                  onClick={() => resize(side, 1)}
                />
              </div>
            </div>
          );
        })}
      </div>
    </>
  );
}

export function Zones({ survey }: { survey: Survey }) {
  const { document } = useEditing();
  const grid = readGrid(tableAt(document, ["field"]));
  const width = grid[0]?.length ?? 0;
  return (
    <>
      {SEATS.map((seat, side) => (
        <Place key={seat} path={[seat]}>
          <h3 class={`sengoku-seat ${seat}`}>{nameAt(document, [seat, "name"]) ?? survey.camps[side]?.name}</h3>
          <NumberField
            path={[seat, "home_columns"]}
            label={t("sengoku-editor-home")}
            usual={survey.camps[side]?.home_columns}
            min={1}
            max={width - 1}
          />
          <Pair
            path={[seat, "zone"]}
            labels={[t("sengoku-editor-first-line"), t("sengoku-editor-second-line")]}
            usual={survey.camps[side]?.zone ?? []}
            options={range(width).map(columnName)}
          />
        </Place>
      ))}
      <h3>{t("sengoku-editor-zone-rows")}</h3>
      <Pair
        path={["field", "zone_rows"]}
        labels={[t("sengoku-editor-first-row"), t("sengoku-editor-last-row")]}
        usual={survey.zone_rows}
        options={range(grid.length).map((y) => y + 1)}
      />
    </>
  );
}

type Line = string | number;

/** A list of two, which the file gives whole or not at all. */
function Pair({ path, labels, usual, options }: { path: string[]; labels: string[]; usual: Line[]; options: Line[] }) {
  const { document, set } = useEditing();
  const spell = (line?: Value) => (typeof line === "number" ? line : String(line).toUpperCase());
  const pair = usual.map((line, index) => spell(listAt(document, path)[index] ?? line));
  const choose = (next: Line[]) => set(path, next.join() === usual.join() ? undefined : next);
  return (
    <Place path={path} deep>
      <div class="sengoku-pair">
        {pair.map((line, index) => (
          <Select
            key={index}
            label={labels[index] ?? ""}
            value={line}
            options={[...new Set([...options, line])].map((value) => ({ value, label: String(value) }))}
            onChange={(value) => choose(pair.with(index, value))}
          />
        ))}
      </div>
    </Place>
  );
}
