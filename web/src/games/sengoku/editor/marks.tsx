// What is drawn over the picture of the field. It is measured in cells.

import type { Table } from "../../../editor/kit";
import type { Survey } from "../types.gen";
import { type Edge, edgeName, readEdges, readGrid, SIDES } from "./plan";

interface Props {
  edge: Edge;
  feature: string;
  /** It is drawn inside its own cell. */
  inset?: boolean;
  look?: string;
}

export function EdgeMark({ edge, feature, inset, look = "" }: Props) {
  const [across, down] = SIDES[edge.side];
  const out = inset ? 0.42 : 0.5;
  const [x, y] = [edge.x + 0.5 + across * out, edge.y + 0.5 + down * out];
  const path = `M${x - down * 0.45} ${y - across * 0.45}l${down * 0.9} ${across * 0.9}`;
  return <path class={`sengoku-wet-edge ${look}`} data-paint={feature} d={path} />;
}

/** What has been painted since the picture was drawn, in flat colour until the next one comes. */
export function WetPaint({ drawn, field, survey }: { drawn: Table; field: Table; survey: Survey }) {
  const [before, after] = [readGrid(drawn), readGrid(field)];
  if (before.length !== after.length || before[0]?.length !== after[0]?.length) return null;
  const only = (one: Table, other: Table, feature: string) => {
    const known = new Set(readEdges(other, feature).map(edgeName));
    return readEdges(one, feature).filter((edge) => !known.has(edgeName(edge)));
  };
  return (
    <>
      {after.map((row, y) =>
        row.map((letter, x) => {
          const ground = letter !== before[y]?.[x] && survey.grounds.find((ground) => ground.letter === letter);
          return (
            ground && (
              <rect key={x} class="sengoku-wet-cell" data-paint={ground.value} x={x} y={y} width={1} height={1} />
            )
          );
        }),
      )}
      {survey.features.map(({ value }) =>
        only(drawn, field, value).map((edge, index) => <EdgeMark key={index} edge={edge} feature="rubber" />),
      )}
      {survey.features.map(({ value, one_sided }) =>
        only(field, drawn, value).map((edge, index) => (
          <EdgeMark key={index} edge={edge} feature={value} inset={one_sided} />
        )),
      )}
    </>
  );
}
