import type { Block, LabReport } from "../api/types.gen";
import { saveFile } from "../lib/files";
import { startBattleWith } from "../lib/handover";
import { useAction } from "../lib/remote";
import { t } from "../lib/words";
import { Button, Card, Notice } from "../ui/controls";
import { Document } from "../ui/document";
import { useImage } from "../ui/picture";
import { Problems } from "../ui/problems";
import { lab } from "./api";

/** A longer table is folded away. */
const MOST_ROWS = 12;

export function Report({ id, report: { sections, halt, files } }: { id: string; report: LabReport }) {
  const saving = useAction();
  const [lead = [], ...rest] = sections;
  const save = async (ending: string) =>
    saveFile(`gunbai-lab.${ending}`, new Blob([(await lab.file(id, ending)).text]));
  const play = async () => startBattleWith((await lab.file(id, "toml")).text);
  return (
    <>
      <div class="narrow lab-bench" role="status">
        <Card>
          <Document blocks={lead} />
          {halt && halt !== "asked" && <Notice>{t(`lab-halt-${halt}`)}</Notice>}
          {files.includes("toml") && (
            <Button kind="primary" onClick={() => saving.run(play)}>
              {t("lab-play")}
            </Button>
          )}
          <div class="row">
            {files.map((ending) => (
              <Button key={ending} icon="save" onClick={() => saving.run(() => save(ending))}>
                {t(`lab-save-${ending}`)}
              </Button>
            ))}
          </div>
          <Problems problems={saving.problems} />
        </Card>
      </div>
      <div class={rest.length > 2 ? "lab-sections" : "narrow stack lab-bench"}>
        {rest.map((blocks, index) => (
          <Section key={index} blocks={blocks} />
        ))}
      </div>
    </>
  );
}

function Section({ blocks: [heading, ...blocks] }: { blocks: Block[] }) {
  const title = heading?.kind === "heading" ? heading.text : "";
  // Lines of the file are only for those who edit it by hand.
  if (blocks.some(({ kind }) => kind === "code")) {
    return (
      <details class="card">
        <summary>{title}</summary>
        <Document blocks={blocks} />
      </details>
    );
  }
  return (
    <Card title={title}>
      {blocks.map((block, index) => (
        <Piece key={index} block={block} title={title} />
      ))}
    </Card>
  );
}

function Piece({ block, title }: { block: Block; title: string }) {
  if (block.kind === "picture") return <Chart svg={block.svg} title={title} />;
  const shown = <Document blocks={[block]} />;
  if (block.kind !== "table" || block.rows.length <= MOST_ROWS) return shown;
  return (
    <details>
      <summary>{t("lab-table", { rows: block.rows.length })}</summary>
      {shown}
    </details>
  );
}

function Chart({ svg, title }: { svg: string; title: string }) {
  return <img class="lab-chart" src={useImage(svg)} alt={t("lab-chart", { title })} />;
}
