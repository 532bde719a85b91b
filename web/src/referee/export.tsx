import { api } from "../api/client";
import { saveFile } from "../lib/files";
import { useAction } from "../lib/remote";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Problems } from "../ui/problems";
import en from "./export.en.ftl?raw";
import ru from "./export.ru.ftl?raw";
import { isReferee, type ToolModule, type ToolProps } from "./tools";

function Export(props: ToolProps) {
  const { battle } = props.desk;
  const secrets = battle.finished ? "lapsed" : isReferee(battle) ? "all" : battle.you ? "own" : "none";
  return (
    <>
      <h3>{t("export-chronicle")}</h3>
      <p>
        {t("export-chronicle-about")} {t("export-chronicle-secrets", { secrets })}
      </p>
      <Download what="chronicle" label={t("export-chronicle-save")} {...props} />
      <h3>{t("export-file")}</h3>
      <p>{t("export-file-about", { secrets })}</p>
      <Download what="export" label={t("export-file-save")} {...props} />
    </>
  );
}

export function Download({ what, label, session, desk }: ToolProps & { what: "chronicle" | "export"; label: string }) {
  const { run, busy, problems } = useAction();
  const save = async () => {
    const file = await api.download(session.token, what);
    const ending = what === "chronicle" ? "html" : file.type === "application/json" ? "json" : "gunbai";
    saveFile(`${desk.battle.title}.${ending}`, file);
  };
  return (
    <>
      <div class="row">
        <Button icon="save" disabled={busy} onClick={() => run(save)}>
          {label}
        </Button>
      </div>
      <Problems problems={problems} />
    </>
  );
}

export default { Component: Export, words: { en, ru } } satisfies ToolModule;
