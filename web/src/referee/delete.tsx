import { useState } from "preact/hooks";
import { api } from "../api/client";
import { useAction } from "../lib/remote";
import { go } from "../lib/router";
import { forget } from "../lib/shelf";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Toggle } from "../ui/fields";
import { Problems } from "../ui/problems";
import en from "./delete.en.ftl?raw";
import ru from "./delete.ru.ftl?raw";
import { Download } from "./export";
import type { ToolModule, ToolProps } from "./tools";

function Delete(props: ToolProps) {
  const { token } = props.session;
  const [sure, setSure] = useState(false);
  const { run, busy, problems } = useAction();
  const remove = async () => {
    await api.deleteBattle(token);
    forget(token);
    go("/");
  };
  return (
    <>
      <p>{t("delete-about", { title: props.desk.battle.title })}</p>
      <Download what="export" label={t("delete-save-first")} {...props} />
      <Toggle label={t("delete-sure")} value={sure} onChange={setSure} />
      <Problems problems={problems} />
      <Button kind="primary" disabled={!sure || busy} onClick={() => run(remove)}>
        {t("delete-confirm")}
      </Button>
    </>
  );
}

export default { Component: Delete, words: { en, ru } } satisfies ToolModule;
