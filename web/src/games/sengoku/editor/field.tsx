import { useState } from "preact/hooks";
import {
  type Editing,
  Faults,
  listAt,
  Place,
  startsWith,
  type Table,
  tableAt,
  type Value,
  valueAt,
} from "../../../editor/kit";
import { Button, Card, Choice, Problems, t } from "../../kit";
import type { Survey } from "../types.gen";
import { type Brush, isOneSided } from "./brushes";
import { Canvas } from "./canvas";
import { Size, Zones } from "./layout";
import { EdgeMark, WetPaint } from "./marks";
import { type Cell, cellName, flipped, isKnown, OPEN, readEdges, readGrid, readRun, writeGrid } from "./plan";
import { usePicture, useSurvey } from "./survey";

export function FieldSection(editing: Editing) {
  const { document, set, faults } = editing;
  const field = tableAt(document, ["field"]);
  const { value: survey, problems } = useSurvey(document);
  const picture = usePicture(document);
  const [chosen, choose] = useState("forest");
  const features = survey?.features.map(({ value }) => value) ?? [];
  if (!survey || !picture.value || !isKnown(field, features))
    return <Problems problems={survey ? picture.problems : problems} />;
  const brushes: (Brush & { label: string })[] = [
    ...survey.grounds.map(({ value, label, letter }) => ({ kind: "ground" as const, id: value, label, letter })),
    { kind: "hand", id: "hand", label: t("sengoku-editor-hand") },
    ...survey.features.map(({ value, label, one_sided }) => ({
      kind: "edge" as const,
      id: value,
      label,
      oneSided: one_sided,
    })),
    { kind: "rubber", id: "rubber", label: t("sengoku-editor-rubber"), features },
  ];
  const brush = brushes.find(({ id }) => id === chosen) ?? { kind: "hand", id: "hand" };
  const palette = (label: string, ...kinds: Brush["kind"][]) => (
    <Choice
      label={label}
      value={chosen}
      onChange={choose}
      options={brushes
        .filter(({ kind }) => kinds.includes(kind))
        .map(({ id, label, kind }) => ({
          value: id,
          label: (
            <>
              <i class={`sengoku-swatch ${kind}`} data-paint={id} />
              {label}
            </>
          ),
        }))}
    />
  );
  const faulty = faults.filter(({ path }) => path[0] === "field" && features.includes(String(path[1])));
  return (
    <div class="sengoku-studio">
      <div class="sengoku-palette stack tight">
        {palette(t("sengoku-editor-cells"), "ground", "hand")}
        {palette(t("sengoku-editor-edges"), "edge", "rubber")}
      </div>
      <Place path={["field"]} class="sengoku-easel stack tight">
        <Canvas
          terrain={picture.value.terrain}
          field={field}
          brush={brush}
          describe={describer(field, survey)}
          onChange={(field, stroke) => set(["field"], field, stroke)}
        >
          <WetPaint drawn={picture.value.field} field={field} survey={survey} />
          {faulty.map(({ path }) =>
            readRun(valueAt(document, path)).map((edge, index) => (
              <EdgeMark key={index} edge={edge} feature="" look="bad" />
            )),
          )}
        </Canvas>
        <p class="faint">
          {t(`sengoku-editor-how-${isOneSided(brush) ? "one-sided" : brush.kind}`)}{" "}
          {brush.kind !== "hand" && (
            <span class="sengoku-keys">{t(`sengoku-editor-keys-${brush.kind === "ground" ? "ground" : "edge"}`)}</span>
          )}
        </p>
        <Mending {...editing} survey={survey} />
      </Place>
      <div class="stack">
        <Card title={t("sengoku-editor-size")}>
          <Size survey={survey} />
        </Card>
        <Card title={t("sengoku-editor-zones")}>
          <Zones survey={survey} />
        </Card>
      </div>
    </div>
  );
}

function describer(field: Table, { grounds, features }: Survey) {
  const grid = readGrid(field);
  const borders = new Map<string, string[]>();
  for (const { value, label, one_sided } of features) {
    for (const edge of readEdges(field, value).flatMap((edge) => (one_sided ? edge : [edge, flipped(edge)]))) {
      const said = t("sengoku-editor-edge-at", { feature: label, side: edge.side });
      borders.set(cellName(edge), [...(borders.get(cellName(edge)) ?? []), said]);
    }
  }
  return (cell: Cell) => {
    const ground = grounds.find(({ letter }) => letter === grid[cell.y]?.[cell.x]);
    return [cellName(cell), ground?.label ?? "?", ...(borders.get(cellName(cell)) ?? [])].join(", ");
  };
}

function runTitle(feature: string, run: Value): string {
  const edges = readRun(run);
  if (!edges[0]) return `${feature}: ${JSON.stringify(run)}`;
  const ends = edges.filter((_, index) => index === 0 || index === edges.length - 1).map(cellName);
  return `${ends.join("–")}: ${t("sengoku-editor-edge-at", { feature, side: edges[0].side })}`;
}

/** A file may hold what no brush can reach: a ragged map, an edge off the field. Each fault has a way out. */
function Mending({ document, set, faults, stale, survey }: Editing & { survey: Survey }) {
  const redraw = () => {
    const known = (letter: string) => (survey.grounds.some((ground) => ground.letter === letter) ? letter : OPEN);
    set(["field", "map"], writeGrid(readGrid(tableAt(document, ["field"])).map((row) => row.map(known))));
  };
  const runs = survey.features.flatMap(({ value, label }) => {
    const all = listAt(document, ["field", value]);
    const isList = Array.isArray(valueAt(document, ["field", value]));
    return all.map((run, index) => ({
      path: isList ? ["field", value, index] : ["field", value],
      title: runTitle(label, run),
      mend: () => set(["field", value], all.length > 1 ? all.toSpliced(index, 1) : undefined),
    }));
  });
  const isFaulty = (path: (string | number)[]) => faults.some((fault) => startsWith(fault.path, path));
  const mends = [
    { path: ["field", "map"], title: t("sengoku-editor-map"), action: t("sengoku-editor-redraw"), mend: redraw },
    ...runs.map((run) => ({ ...run, action: t("editor-remove") })),
  ];
  return (
    <>
      {mends
        .filter(({ path }) => isFaulty(path))
        .map(({ path, title, action, mend }) => (
          <div key={path.join()} class="notice bad sengoku-mend" data-path={JSON.stringify(path)} tabIndex={-1}>
            <div>
              <b>{title}</b>
              <Faults path={path} deep />
            </div>
            <Button disabled={stale} onClick={mend}>
              {action}
            </Button>
          </div>
        ))}
    </>
  );
}
