import { useState } from "preact/hooks";
import type { OverrideField, OverrideSubject } from "../../api/types.gen";
import { t } from "../../lib/words";
import { Choice, Select, Stepper, Toggle } from "../../ui/fields";
import { Problems } from "../../ui/problems";
import type { ToolModule, ToolProps } from "../tools";
import { Confirm, useOffer, useRuling, words } from "./ruling";

/** Stands for the subjects that are neither side's. */
const NEITHER = "";

function Override(props: ToolProps) {
  const { value: subjects, problems } = useOffer<OverrideSubject[]>(props, "subjects");
  const [side, setSide] = useState<string>();
  const [id, setId] = useState<string>();
  if (!subjects) return <Problems problems={problems} />;

  const sides = [...props.desk.battle.seats, { id: NEITHER, title: t("override-neither") }]
    .filter(({ id }) => subjects.some((subject) => (subject.side ?? NEITHER) === id))
    .map(({ id, title }) => ({ value: id, label: title }));
  const shown = side ?? sides[0]?.value ?? NEITHER;
  const listed = subjects.filter((subject) => (subject.side ?? NEITHER) === shown);
  const subject = listed.find((subject) => subject.id === id) ?? listed[0];
  if (!subject) return <p>{t("override-nothing")}</p>;
  return (
    <>
      <Choice label={t("override-side")} value={shown} options={sides} onChange={setSide} />
      <Select
        label={t("override-subject")}
        value={subject.id}
        options={listed.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setId}
      />
      <Fields key={subject.id} {...props} subject={subject.id} />
    </>
  );
}

function Fields({ subject, ...props }: ToolProps & { subject: string }) {
  const fields = useOffer<OverrideField[]>(props, "fields", { subject });
  const [edits, setEdits] = useState<Record<string, string>>({});
  const changed = (fields.value ?? []).filter(({ id, value }) => (edits[id] ?? value) !== value);
  const values = Object.fromEntries(changed.map(({ id, value }) => [id, edits[id] ?? value]));
  const ruling = useRuling(props, changed.length > 0 ? { kind: "override", subject, values } : null);
  return (
    <>
      <div class="ruling-fields">
        {fields.value?.map((field) => (
          <div key={field.id} class={changed.includes(field) ? "changed" : undefined}>
            <Control
              field={field}
              value={edits[field.id] ?? field.value}
              onChange={(value) => setEdits({ ...edits, [field.id]: value })}
            />
          </div>
        ))}
      </div>
      <Problems problems={[...fields.problems, ...ruling.problems]} />
      <Confirm ruling={ruling} label={t("override-do")} onDone={props.close} />
    </>
  );
}

interface ControlProps {
  field: OverrideField;
  value: string;
  onChange(value: string): void;
}

function Control({ field: { title, range }, value, onChange }: ControlProps) {
  switch (range.kind) {
    case "numbers": {
      const { min, max } = range;
      return <Stepper label={title} min={min} max={max} value={Number(value)} onChange={(to) => onChange(`${to}`)} />;
    }
    case "flag":
      return <Toggle label={title} value={value === "yes"} onChange={(on) => onChange(on ? "yes" : "no")} />;
    case "choices":
      return <Select label={title} value={value} options={range.options} onChange={onChange} />;
  }
}

export default { Component: Override, words } satisfies ToolModule;
