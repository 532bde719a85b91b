import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Failure, problemsOf } from "../api/client";
import type { Throw, You } from "../api/types.gen";
import { t } from "../lib/words";
import { Button, Card } from "../ui/controls";
import { Toggle } from "../ui/fields";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";

/** Whoever acts for the seat: its own session, or a forum's referee. */
export interface Thrower {
  busy: ReadonlySignal<boolean>;
  refusal: ReadonlySignal<{ failure: Failure } | null>;
  enterDice(faces: number[]): Promise<boolean>;
  throwByHand(rolls: string[]): Promise<boolean>;
}

/** Takes the dice that were thrown at a real table. */
export function DiceEntry({ session, asked }: { session: Thrower; asked: Throw }) {
  const [faces, setFaces] = useState<string[]>(Array(asked.count).fill(""));
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), []);
  const enter = (event: Event) => {
    event.preventDefault();
    void session.enterDice(faces.map(Number));
  };
  return (
    <Card title={t("dice-throw")}>
      <p>{asked.text}</p>
      <form class="stack" ref={form} onSubmit={enter}>
        <FaceInputs sides={asked.sides} faces={faces} onChange={setFaces} />
        <div class="row">
          <button type="submit" class="button primary">
            {t("dice-enter")}
          </button>
          <Button kind="quiet" onClick={() => session.throwByHand([])}>
            {t("dice-give-up")}
          </Button>
        </div>
      </form>
    </Card>
  );
}

export function FaceInputs(props: { sides: number; faces: string[]; onChange(faces: string[]): void }) {
  const { sides, faces, onChange } = props;
  return (
    <div class="row">
      {faces.map((face, index) => (
        <input
          key={index}
          class="face"
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={sides}
          aria-label={t("dice-face", { number: index + 1, sides })}
          value={face}
          onInput={(event) => onChange(faces.map((old, at) => (at === index ? event.currentTarget.value : old)))}
        />
      ))}
    </div>
  );
}

/** Chooses the rolls that this seat throws at a real table. */
export function DiceSettings({ session, you }: { session: Thrower; you: You }) {
  const [chosen, setChosen] = useState<string[] | null>(null);
  const [tried, setTried] = useState(false);
  const open = () => {
    setChosen(you.rolls.filter((roll) => roll.by_hand).map((roll) => roll.id));
    setTried(false);
  };
  const keep = async (rolls: string[]) => {
    if (await session.throwByHand(rolls)) setChosen(null);
    else setTried(true);
  };
  const refusal = tried ? session.refusal.value : null;
  const all = you.rolls.map((roll) => roll.id);
  return (
    <>
      <Button kind="quiet" icon="die" onClick={open}>
        <span class="roomy">{t("dice")}</span>
      </Button>
      {chosen && (
        <Sheet title={t("dice-settings")} onClose={() => setChosen(null)}>
          <p>{t("dice-settings-about")}</p>
          <Toggle
            label={t("dice-all")}
            value={chosen.length === all.length}
            onChange={(on) => setChosen(on ? all : [])}
          />
          <div class="indented">
            {you.rolls.map(({ id, title }) => (
              <Toggle
                key={id}
                label={title}
                value={chosen.includes(id)}
                onChange={(on) => setChosen(all.filter((other) => (other === id ? on : chosen.includes(other))))}
              />
            ))}
          </div>
          <Problems problems={refusal ? problemsOf(refusal.failure) : []} />
          <Button kind="primary" disabled={session.busy.value} onClick={() => keep(chosen)}>
            {t("save")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
