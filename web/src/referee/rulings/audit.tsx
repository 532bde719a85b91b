import { json } from "../../api/client";
import type { Block } from "../../api/types.gen";
import { useRemote } from "../../lib/remote";
import { t } from "../../lib/words";
import { Document } from "../../ui/document";
import { Problems } from "../../ui/problems";
import type { ToolModule, ToolProps } from "../tools";
import "./style.css";

function Audit({ session: { token }, desk }: ToolProps) {
  const ask = (signal: AbortSignal) => json<Block[]>("internal/audit", { token, signal });
  const { value, problems } = useRemote(ask, desk.battle.finished);
  return (
    <div class="ruling-audit">
      {value ? <Document blocks={value} more={t("details")} /> : <Problems problems={problems} />}
    </div>
  );
}

export default { Component: Audit } satisfies ToolModule;
