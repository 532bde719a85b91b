import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { DeadlineChange } from "../api/types.gen";
import { Countdown, type Terms, TermsFields } from "../battle/deadline";
import { useAction } from "../lib/remote";
import { DAY, HOUR, MINUTE, tellLength } from "../lib/time";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Problems } from "../ui/problems";
import en from "./deadline.en.ftl?raw";
import ru from "./deadline.ru.ftl?raw";
import { isReferee, type ToolModule, type ToolProps } from "./tools";

function Deadlines({ session, desk: { battle }, close }: ToolProps) {
  const { deadline } = battle;
  const standing = { allowance: deadline?.allowance ?? 0, late: deadline?.late ?? "wait" };
  const [edited, setEdited] = useState<Terms | null>(null);
  const [time, setTime] = useState("");
  const { run, busy, problems } = useAction();
  const terms = edited ?? standing;
  const timed = time !== "" || deadline !== null;

  const send = (changes: DeadlineChange[], then?: () => void) =>
    run(async () => {
      await api.changeDeadline(session.token, { revision: deadline?.revision, changes });
      await session.refresh();
      then?.();
    });
  const save = () => {
    const due = time ? [{ due: Math.floor(new Date(time).getTime() / 1000) }] : [];
    send([{ allowance: terms.allowance || null }, { late: terms.late }, ...due], close);
  };
  const isPaused = deadline?.due === null;
  const isBrisk = (deadline?.allowance ?? DAY) <= HOUR;
  const extensions = isBrisk ? [MINUTE, 5 * MINUTE, 15 * MINUTE] : [HOUR, 6 * HOUR, DAY];
  return (
    <>
      {deadline ? (
        <>
          <Countdown deadline={deadline} />
          <div class="row">
            <Button
              icon={isPaused ? "play" : "pause"}
              disabled={busy}
              onClick={() => send([isPaused ? "resume" : "pause"])}
            >
              {t(isPaused ? "deadline-resume" : "deadline-pause")}
            </Button>
            <div class="row">
              {extensions.map((extend) => (
                <Button key={extend} disabled={busy} onClick={() => send([{ extend }])}>
                  +{tellLength(extend)}
                </Button>
              ))}
            </div>
          </div>
        </>
      ) : (
        <p>{t("deadline-about")}</p>
      )}
      <label class="field">
        <span>{t("deadline-time", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}</span>
        <input type="datetime-local" value={time} onInput={(event) => setTime(event.currentTarget.value)} />
      </label>
      <TermsFields terms={terms} timed={timed} onChange={setEdited} />
      {(timed || terms.allowance > 0) && <p class="faint">{t(`deadline-about-${terms.late}`)}</p>}
      {deadline && terms.allowance !== standing.allowance && !time && <p class="faint">{t("deadline-from-next")}</p>}
      {!isReferee(battle) && <p class="faint">{t("deadline-notice")}</p>}
      <Problems problems={problems} />
      <div class="row">
        <Button kind="primary" disabled={busy || !(time || (edited && (timed || terms.allowance)))} onClick={save}>
          {t("save")}
        </Button>
        {deadline && (
          <Button kind="quiet" disabled={busy} onClick={() => send(["clear"], close)}>
            {t("deadline-clear")}
          </Button>
        )}
      </div>
    </>
  );
}

export default { Component: Deadlines, words: { en, ru } } satisfies ToolModule;
