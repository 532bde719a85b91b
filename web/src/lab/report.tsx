import type { Block, LabReport } from "../api/types.gen";
import { saveFile } from "../lib/files";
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
  return (
    <>
      <div class="narrow lab-bench" role="status">
        <Card>
          <Document blocks={lead} />
          {halt && halt !== "asked" && <Notice>{t(`lab-halt-${halt}`)}</Notice>}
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
