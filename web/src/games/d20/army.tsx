// What the army builder and the scenario editor share.

import { useState } from "preact/hooks";
import { api, Button, FileButton, Problems, readText, saveFile, t, useAction } from "../kit";
import { figure } from "./figures";
import type { Appraisal, Roster } from "./types.gen";

export function Totals({ worth }: { worth?: Appraisal }) {
  return (
    <dl class="d20-totals">
      {(["acr", "price", "upkeep"] as const).map((total) => (
        <div key={total}>
          <dt>{t(`d20-${total}`)}</dt>
          <dd>{figure(worth?.[total] ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ArmyFiles({ title, csv, onLoad }: { title: string; csv?: string | null; onLoad(read: Roster): void }) {
  const [source, setSource] = useState("");
  const reading = useAction();
  const load = async (file: File) => {
    const text = await readText(file);
    setSource(text);
    onLoad(await api.calculate<Roster>("d20", "import", { text }));
  };
  return (
    <>
      <div class="row">
        <FileButton accept=".csv,.tsv,.txt,.toml" onFile={(file) => reading.run(() => load(file))}>
          {t("d20-import")}
        </FileButton>
        <Button
          icon="save"
          disabled={!csv}
          onClick={() => saveFile(`${title}.csv`, new Blob([csv ?? ""], { type: "text/csv" }))}
        >
          {t("d20-export")}
        </Button>
      </div>
      <Problems problems={reading.problems} source={source} />
      <p class="faint">{t("d20-import-about")}</p>
    </>
  );
}
