import { json } from "../../api/client";
import type { Lesson } from "../../api/types.gen";
import { useRemote } from "../../lib/remote";
import { t } from "../../lib/words";
import { Document } from "../../ui/document";
import { Problems } from "../../ui/problems";
import type { ToolModule, ToolProps } from "../tools";
import { Chart } from "./chart";
import en from "./en.ftl?raw";
import ru from "./ru.ftl?raw";
import "./style.css";

function Coach({ session: { token } }: ToolProps) {
  const ask = (signal: AbortSignal) => json<Lesson>("internal/coach", { token, signal });
  const { value, problems } = useRemote(ask, token);
  if (!value) {
    return problems.length > 0 ? <Problems problems={problems} /> : <p role="status">{t("coach-thinking")}</p>;
  }
  return (
    <div class="coach stack tight">
      <p class="faint">{t("coach-chart")}</p>
      <Chart lesson={value} />
      <Document blocks={value.review} />
    </div>
  );
}

export default { Component: Coach, words: { en, ru } } satisfies ToolModule;
