import { api, problemsOf } from "../api/client";
import type { LiveDesk, Problem } from "../api/types.gen";
import type { GameModule } from "../games/kit";
import { TYPING_PAUSE_MS, useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { NotifyButton } from "../person/nudge";
import { Button, Card, Notice } from "../ui/controls";
import { Document } from "../ui/document";
import { Picture } from "../ui/picture";
import { Problems } from "../ui/problems";
import { AdviceButton } from "./advice";
import { DiceEntry } from "./dice";
import { Editor } from "./editor";
import { DraftHistory, UndoButton } from "./history";
import { HouseRules } from "./house-rules";
import { Rulings } from "./rulings";
import { type Frame, Framing, Screen } from "./screen";
import type { Session } from "./session";
import { awaited } from "./standing";

interface Props {
  session: Session;
  desk: LiveDesk;
}

/** The battle as it stands, and the decision that is being made. */
export function Present({ session, desk, Planner }: Props & Pick<GameModule, "Planner">) {
  const { battle, prompt } = desk;
  const { you } = battle;
  const draft = session.draft.text.value;
  const blank = draft.trim() === "";

  const maySpeak = you && !you.asked && !desk.resolving;
  const worthChecking = maySpeak && !blank;
  const check = async (signal: AbortSignal) => api.preview(session.token, draft, signal);
  const preview = useRemote(worthChecking ? check : null, [draft, desk.version], TYPING_PAUSE_MS);
  const refusal = session.refusal.value?.draft === draft ? session.refusal.value : null;
  const refused = refusal ? problemsOf(refusal.failure) : [];
  // The banner already tells of a lost connection.
  const found = preview.failure?.offline ? [] : preview.problems;
  const problems = refusal?.sent === draft ? refused : found;

  const turnHasNews = battle.last_report === battle.turn && battle.turn > 0;
  const look = (signal: AbortSignal) => api.turn(session.token, { turn: battle.last_report }, signal);
  const latest = useRemote(turnHasNews || !Planner ? look : null, desk.report_version).value;

  const task = prompt && <Document blocks={prompt.task} more={t("details")} />;
  const stale = refusal?.sent !== draft && preview.pending;
  const writing = (close: () => void) => (
    <>
      <Writing session={session} desk={desk} problems={problems} stale={stale} onSent={close} />
      {preview.value && (
        <section class="preview" aria-busy={preview.pending} aria-label={t("preview")}>
          <h3>{t("preview")}</h3>
          <Document blocks={preview.value} />
        </section>
      )}
      {prompt && (
        <details>
          {/* A planner shows the task with controls, so beside one its words are folded away. */}
          <summary>{t(Planner ? "how-to-write" : "example")}</summary>
          <div class="stack">
            {Planner && task}
            <pre>{prompt.example}</pre>
          </div>
        </details>
      )}
    </>
  );
  const title = t(prompt ? "your-decision" : "out-of-turn");
  const frame: Frame = {
    alert: refusal && <Problems problems={refused} source={refusal.sent} />,
    takeover: you?.asked && <DiceEntry key={you.moment} session={session} asked={you.asked} />,
    notices: <Notices session={session} desk={desk} />,
    tools: prompt && (
      <>
        <UndoButton draft={session.draft} />
        <AdviceButton session={session} desk={desk} />
      </>
    ),
    asides: maySpeak ? [{ id: "text", icon: "pen", label: t("as-text"), title, content: writing }] : [],
    after: (
      <>
        {session.reply.value.length > 0 && (
          <Notice tone="good">
            <Document blocks={session.reply.value} unfolded />
          </Notice>
        )}
        {!you && <p class="faint">{t("onlooker-about")}</p>}
        {turnHasNews && latest && (
          <Card title={t("so-far")}>
            <Document blocks={latest.report.slice(1)} />
          </Card>
        )}
      </>
    ),
  };
  return (
    <Framing value={frame}>
      {Planner ? (
        <Planner
          key={desk.stage}
          board={desk.board}
          battle={battle}
          deciding={prompt !== null}
          resolving={desk.resolving}
          draft={draft}
          setDraft={(text) => session.draft.set(text)}
          problems={problems}
          send={() => void session.submitDraft()}
          submit={(text) => session.submit(text)}
          suggest={() => void session.suggest()}
          busy={session.busy.value}
        />
      ) : (
        <Screen board={latest && <Picture svg={latest.picture} />}>{task && <Card>{task}</Card>}</Screen>
      )}
    </Framing>
  );
}

function Notices({ session, desk }: Props) {
  const { battle, missed, resolving } = desk;
  return (
    <>
      {missed.length > 0 && (
        <Notice tone="seal">
          <Document blocks={missed} />
        </Notice>
      )}
      {resolving && !battle.you?.asked && <Notice>{t("awaiting-dice", { seats: awaited(battle) })}</Notice>}
      <Rulings session={session} desk={desk} />
      <NotifyButton battle={battle} />
      {desk.turns.length === 1 && <HouseRules version={desk.report_version} />}
    </>
  );
}

interface WritingProps extends Props {
  problems: Problem[];
  stale: boolean;
  onSent(): void;
}

function Writing({ session, desk, problems, stale, onSent }: WritingProps) {
  const { draft } = session;
  const [text, sealed] = [draft.text.value, desk.battle.you?.sealed ?? null];
  const blank = text.trim() === "";
  const ready = !session.busy.value && text !== sealed && !blank;
  const submit = async () => ready && (await session.submitDraft()) && onSent();
  return (
    <>
      <Editor draft={draft} onSubmit={submit} problems={problems} stale={stale} />
      {sealed !== null && (
        <div class="sealed" role="status">
          <span class="stamp">{t("sealed")}</span>
          <p>{t(text === sealed ? "sealed-may-change" : "sealed-differs")}</p>
        </div>
      )}
      <div class="row">
        <Button kind="primary" disabled={!ready} onClick={submit}>
          {t(sealed !== null ? "submit-again" : "submit")}
        </Button>
        {sealed !== null && text !== sealed && (
          <Button kind="quiet" onClick={() => draft.set(sealed)}>
            {t("back-to-sealed")}
          </Button>
        )}
        <DraftHistory draft={draft} />
      </div>
    </>
  );
}
