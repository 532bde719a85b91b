// The referee's corrections.

import { useState } from "preact/hooks";
import type { CampaignAction, FactionStatus } from "../../api/types.gen";
import { readText } from "../../lib/files";
import { t } from "../../lib/words";
import { FileButton } from "../../ui/controls";
import { Select, Stepper, TextField } from "../../ui/fields";
import { Form } from "../parts";
import { type Asking, Ruling } from "./shown";

export const LARGEST_SUM = 1e15;

export function Accounts({ faction, ...asking }: Asking & { faction: FactionStatus }) {
  // Only what is touched is sent, since a player may spend meanwhile.
  const [set, setSet] = useState<{ treasury?: number; income?: number; points?: number }>({});
  const { has_money } = asking.page.status;
  const keys = has_money ? (["treasury", "income", "points"] as const) : (["points"] as const);
  return (
    <Ruling
      {...asking}
      title={t(has_money ? "campaign-accounts" : "campaign-set-points")}
      action={(reason) => ({ do: "set", faction: faction.id, ...set, reason })}
    >
      <p>{faction.name}</p>
      {keys.map((key) => (
        <Stepper
          key={key}
          label={t(`campaign-field-${key}`)}
          value={set[key] ?? faction[key] ?? 0}
          min={key === "points" ? -LARGEST_SUM : 0}
          max={LARGEST_SUM}
          onChange={(value) => setSet({ ...set, [key]: value })}
        />
      ))}
    </Ruling>
  );
}

export function Calendar(asking: Asking) {
  const [time, setTime] = useState(asking.page.status.time);
  return (
    <Ruling {...asking} title={t("campaign-new-calendar")} action={(reason) => ({ do: "set_time", time, reason })}>
      <p>{t("campaign-calendar-about")}</p>
      <Stepper label={t("campaign-field-time")} value={time} min={0} max={1_000_000} onChange={setTime} />
    </Ruling>
  );
}

export function NewFaction({ step, onClose }: Asking) {
  const [name, setName] = useState("");
  return (
    <Form title={t("campaign-new-faction")} onSubmit={() => step({ do: "found", name })} onClose={onClose}>
      <TextField label={t("campaign-name")} value={name} onChange={setName} />
    </Form>
  );
}

export function Note({ page, step, onClose }: Asking) {
  const [text, setText] = useState("");
  const [reader, setReader] = useState("");
  const readers = [{ id: "", name: t("campaign-everyone") }, ...page.status.factions];
  return (
    <Form
      title={t("campaign-new-note")}
      onSubmit={() => step({ do: "note", text, faction: reader || null })}
      onClose={onClose}
    >
      <label class="field">
        <span>{t("campaign-note-text")}</span>
        <textarea rows={4} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Select
        label={t("campaign-note-for")}
        value={reader}
        options={readers.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setReader}
      />
    </Form>
  );
}

/** A ruling that takes an army file. */
export function FromFile(props: Asking & { title: string; action(file: string, reason: string): CampaignAction }) {
  const [file, setFile] = useState({ name: "", text: "" });
  const take = async (chosen: File) => setFile({ name: chosen.name, text: await readText(chosen) });
  return (
    <Ruling {...props} action={(reason) => props.action(file.text, reason)}>
      <div class="row">
        <FileButton accept=".toml,.txt,.csv" onFile={take}>
          {t("campaign-army-file")}
        </FileButton>
        <span>{file.name}</span>
      </div>
    </Ruling>
  );
}
