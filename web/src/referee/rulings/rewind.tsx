import { useState } from "preact/hooks";
import type { RewindPoint } from "../../api/types.gen";
import { t } from "../../lib/words";
import { Choice, Select } from "../../ui/fields";
import { Problems } from "../../ui/problems";
import type { ToolModule, ToolProps } from "../tools";
import { Confirm, useOffer, useRuling, words } from "./ruling";

function Rewind(props: ToolProps) {
  const { value: points, problems } = useOffer<RewindPoint[]>(props, "points");
  if (!points) return <Problems problems={problems} />;
  const last = points.at(-1);
  return last ? <Points {...props} points={points} first={last.number} /> : <p>{t("rewind-nothing")}</p>;
}

/** The choice stays put when the players add points while the form is open. */
function Points({ points, first, ...props }: ToolProps & { points: RewindPoint[]; first: number }) {
  const [to, setTo] = useState(first);
  const ruling = useRuling(props, { kind: "rewind", to });
  const starts = points.filter(({ turn }, index) => turn !== points[index - 1]?.turn);
  const start = starts.findLast(({ number }) => number <= to);
  const option = ({ number, before }: RewindPoint) => ({
    value: number,
    label: (
      <>
        {number === start?.number && <b>{t("rewind-start")}</b>}
        {before}
      </>
    ),
  });
  return (
    <>
      <Select
        label={t("rewind-turn")}
        value={start?.number ?? to}
        options={starts.map(({ number, turn_title }) => ({ value: number, label: turn_title }))}
        onChange={setTo}
      />
      <div class="ruling-points">
        <Choice
          cards
          label={t("rewind-before")}
          value={to}
          options={points.filter(({ turn }) => turn === start?.turn).map(option)}
          onChange={setTo}
        />
      </div>
      <p class="faint">{t("rewind-count", { count: points.filter(({ number }) => number >= to).length })}</p>
      <Problems problems={ruling.problems} />
      <Confirm ruling={ruling} label={t("rewind-do")} onDone={props.close} />
    </>
  );
}

export default { Component: Rewind, words } satisfies ToolModule;
