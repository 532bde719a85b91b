import type { ComponentChildren } from "preact";
import type { Battle, Deadline } from "../api/types.gen";
import { DAY, HOUR, MINUTE, tellLength, tellTime, useNow } from "../lib/time";
import { t } from "../lib/words";
import { openTool } from "../referee/panel";
import { Button } from "../ui/controls";
import { Select } from "../ui/fields";
import { Icon } from "../ui/icon";
import type { Session } from "./session";
import { isMyMove } from "./standing";
import "./deadline.css";

const ALLOWANCES = [
  ...[2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 3, 5, 7, 14].map((days) => days * DAY),
];
const FALLBACKS = ["wait", "draft", "no-orders", "bot"];

/** When the present decision is due, and what a late side gets. The referee is never late. */
export function DeadlineStrip({ session, battle }: { session: Session; battle: Battle }) {
  const { deadline, you } = battle;
  if (!deadline || battle.waiting_for.every((seat) => seat === "referee")) return null;
  const { draft } = session;
  const countsOnDraft = deadline.late === "draft" && isMyMove(battle) && draft.text.value.trim() !== "";
  return (
    <Countdown deadline={deadline} onChange={you?.hosts ? () => openTool("deadline") : undefined}>
      {t(`deadline-gives-${deadline.late}`)}{" "}
      {countsOnDraft && t(draft.text.value === draft.saved.value ? "draft-saved" : "draft-unsaved")}
    </Countdown>
  );
}

export function Countdown(props: { deadline: Deadline; onChange?(): void; children?: ComponentChildren }) {
  const { due, paused_with, allowance } = props.deadline;
  const now = useNow();
  const left = (due ?? now) - now;
  // The last quarter of a short allowance, or the last hour of a long one.
  const isUrgent = due !== null && left < Math.min(HOUR, (allowance ?? DAY) / 4);
  return (
    <div class={isUrgent ? "deadline urgent" : "deadline"} role="timer">
      <Icon name={due === null ? "pause" : "clock"} />
      <div>
        <p>
          <b>
            {t(due === null ? "deadline-paused" : left > 0 ? "deadline-left" : "deadline-passed", {
              left: tellLength(left),
            })}
          </b>{" "}
          <span class="unbroken">
            {due === null ? t("deadline-in-hand", { left: tellLength(paused_with ?? 0) }) : tellTime(due)}
          </span>
        </p>
        {props.children && <p class="faint">{props.children}</p>}
      </div>
      {props.onChange && <Button kind="quiet" icon="right" label={t("tool-deadline")} onClick={props.onChange} />}
    </div>
  );
}

export interface Terms {
  /** 0 for none. */
  allowance: number;
  late: string;
}

export const NO_TERMS: Terms = { allowance: 0, late: "wait" };

/** With `timed`, a deadline is set even if there is no allowance. */
export function TermsFields({
  terms,
  timed,
  onChange,
}: {
  terms: Terms;
  timed?: boolean;
  onChange(terms: Terms): void;
}) {
  const lengths = [...new Set([0, terms.allowance, ...ALLOWANCES])].sort((one, other) => one - other);
  return (
    <div class="grid">
      <Select
        label={t("deadline-allowance")}
        value={terms.allowance}
        options={lengths.map((value) => ({ value, label: value ? tellLength(value) : t("deadline-no-allowance") }))}
        onChange={(allowance) => onChange({ ...terms, allowance })}
      />
      {(timed || terms.allowance > 0) && (
        <Select
          label={t("deadline-late")}
          value={terms.late}
          options={FALLBACKS.map((value) => ({ value, label: t(`deadline-late-${value}`) }))}
          onChange={(late) => onChange({ ...terms, late })}
        />
      )}
    </div>
  );
}
