import { Button, Cited, type PlannerProps, Sheet, t } from "../kit";
import type { Board } from "./types.gen";

/** Giving up the battle, which takes a second press so that no slip of a finger does it. */
export function Concession({ board, deciding, setDraft, submit, onClose }: PlannerProps<Board> & { onClose(): void }) {
  const { concede, needs_consent, retreat } = board.declarations;
  const declare = (text: string) => {
    onClose();
    void submit(text);
  };
  return (
    <Sheet title={t("sengoku-give-up-title")} onClose={onClose}>
      <p>
        <Cited text={t(needs_consent ? "sengoku-concede-consent" : "sengoku-concede-about")} />
      </p>
      <Button onClick={() => declare(concede)}>{t(needs_consent ? "sengoku-offer" : "sengoku-concede")}</Button>
      {retreat && deciding && (
        <>
          <p>{t("sengoku-retreat-about")}</p>
          <Button
            onClick={() => {
              setDraft(retreat);
              declare(retreat);
            }}
          >
            {t("sengoku-retreat")}
          </Button>
        </>
      )}
      <Button kind="primary" onClick={onClose}>
        {t("sengoku-fight-on")}
      </Button>
    </Sheet>
  );
}
