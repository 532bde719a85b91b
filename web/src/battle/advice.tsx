import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Block, LiveDesk } from "../api/types.gen";
import { useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { BarButton, Button } from "../ui/controls";
import { Document } from "../ui/document";
import { Choice } from "../ui/fields";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";
import type { Session } from "./session";

/** From the weakest, as the server orders them. */
const ADVISERS = ["none", "script", "general"];

interface Props {
  session: Session;
  desk: LiveDesk;
  /** It is for the sandbox, where no roll is made. */
  sandbox?: boolean;
}

/** For the dock of a screen, if the referee allows any advice. */
export function AdviceButton(props: Props) {
  const [open, setOpen] = useState(false);
  if (props.desk.battle.adviser === "none") return null;
  return (
    <>
      <BarButton icon="bulb" onClick={() => setOpen(true)}>
        {t("advice")}
      </BarButton>
      {open && <AdviceSheet {...props} close={() => setOpen(false)} />}
    </>
  );
}

/** A suggested decision with its reasons. The draft is left alone until the player takes it, and by a roll always. */
function AdviceSheet({ session, desk, sandbox, close }: Props & { close(): void }) {
  const { adviser, you } = desk.battle;
  const ask = (signal: AbortSignal) =>
    api.advice(session.token, { adviser, variant: session.variant, sandbox }, signal);
  const { value, pending, problems } = useRemote(ask, [adviser, you?.moment]);
  const advice = pending ? undefined : value;
  const take = (text: string, immediate: boolean) => {
    if (immediate) void session.submit(text);
    else session.draft.set(text.trimEnd());
    close();
  };
  const offer = ({ text, reasons }: { text: string; reasons: Block[] }, immediate: boolean) => (
    <>
      <Document blocks={reasons} />
      <pre>{text}</pre>
      <Button kind="primary" onClick={() => take(text, immediate)}>
        {t(immediate ? "advice-roll" : "advice-take")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("advice")} onClose={close}>
      <p class="faint" role="status">
        {t(pending ? "advice-thinking" : `advice-by-${adviser}`)}
      </p>
      <Problems problems={problems} />
      {advice && offer(advice, advice.immediate)}
      {advice?.otherwise && (
        <section class="stack">
          <h3>{t("advice-otherwise")}</h3>
          {offer(advice.otherwise, false)}
        </section>
      )}
    </Sheet>
  );
}

export function AdviserChoice({ value, onChange }: { value: string; onChange(adviser: string): void }) {
  const options = ADVISERS.map((adviser) => ({ value: adviser, label: t(`adviser-${adviser}`) }));
  return (
    <div class="stack tight">
      <Choice label={t("adviser")} value={value} options={options} onChange={onChange} />
      <p class="faint">{t(`adviser-${value}-about`)}</p>
    </div>
  );
}
