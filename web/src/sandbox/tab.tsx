import type { LiveDesk } from "../api/types.gen";
import type { Session } from "../battle/session";
import type { GameModule } from "../games/kit";
import { useRemote } from "../lib/remote";
import { Problems } from "../ui/problems";

export interface SandboxProps extends Pick<GameModule, "Planner" | "Player"> {
  session: Session;
  desk: LiveDesk;
}

/** A player has a sandbox for as long as there is something to decide. */
export function hasSandbox({ prompt, battle }: LiveDesk): boolean {
  return prompt !== null && battle.you?.seat !== "referee";
}

/** Loads the sandbox when it is first opened. */
export function SandboxTab(props: SandboxProps) {
  const { value: loaded, problems } = useRemote(() => import("./sandbox"), null);
  return loaded ? <loaded.Sandbox key={props.desk.stage} {...props} /> : <Problems problems={problems} />;
}
