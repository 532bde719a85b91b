// The pictures that go with a post.

import type { Battle } from "../api/types.gen";
import { saveFile } from "../lib/files";
import { useAction } from "../lib/remote";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Problems } from "../ui/problems";

export type Drawing = { kind: "turn" | "plain" | "score"; format: "png" | "svg" | "gif" };

export const OF_TURN: Drawing = { kind: "turn", format: "png" };

const OFFERS = {
  picture: OF_TURN,
  plain: { kind: "plain", format: "png" },
  animation: { kind: "turn", format: "gif" },
  score: { kind: "score", format: "png" },
} satisfies Record<string, Drawing>;

interface Props {
  battle: Battle;
  turn: number;
  /** Whose eyes they are drawn for: a seat's id or `public`. */
  eyes: string;
  /** Tells the buttons from those of other posts. */
  reader?: string;
  disabled?: boolean;
  draw(drawing: Drawing): Promise<Blob>;
}

export function SavePictures({ battle, turn, eyes, reader, disabled, draw }: Props) {
  const { run, busy, problems } = useAction();
  const isLast = battle.finished && turn === battle.last_report;
  const offers = Object.entries(OFFERS).filter(([id]) => id !== "score" || isLast);
  const save = async ({ kind, format }: Drawing) => {
    const name = [battle.ruleset, turn, eyes, ...(kind === "turn" ? [] : [kind])].join("-");
    saveFile(`${name}.${format}`, await draw({ kind, format }));
  };
  return (
    <>
      <div class="row saves">
        {offers.map(([id, drawing]) => (
          <Button
            key={id}
            kind="quiet"
            icon="save"
            label={[t(`save-${id}`), reader].filter(Boolean).join(": ")}
            disabled={disabled || busy}
            onClick={() => run(() => save(drawing))}
          >
            {t(`save-${id}-short`)}
          </Button>
        ))}
      </div>
      <Problems problems={problems} />
    </>
  );
}
