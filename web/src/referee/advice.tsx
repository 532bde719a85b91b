import { api } from "../api/client";
import { AdviserChoice } from "../battle/advice";
import { useAction } from "../lib/remote";
import { Problems } from "../ui/problems";
import type { ToolModule, ToolProps } from "./tools";

function Component({ session, desk }: ToolProps) {
  const ruling = useAction();
  const allow = (adviser: string) => ruling.run(() => api.allowAdvice(session.token, adviser));
  return (
    <>
      <AdviserChoice value={desk.battle.adviser} onChange={allow} />
      <Problems problems={ruling.problems} />
    </>
  );
}

export default { Component } satisfies ToolModule;
