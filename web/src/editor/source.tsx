import { useState } from "preact/hooks";
import { api } from "../api/client";
import { useAction } from "../lib/remote";
import { load, save } from "../lib/storage";
import { t } from "../lib/words";
import { Button, Card, CopyButton } from "../ui/controls";
import { Problems } from "../ui/problems";
import { useEditing } from "./faults";
import { type Draft, typedKeyOf } from "./shelf";
import type { Work } from "./work";

/** The scenario as its file, to copy, paste or type into. What is typed is kept until it is applied or dropped. */
export function Source({ work }: { work: Work }) {
  const { text, faults, stale } = useEditing();
  const [typed, setTyped] = useState(() => load<string | null>(typedKeyOf(work.id), null));
  const applying = useAction();
  const type = (text: string | null) => {
    setTyped(text);
    save(typedKeyOf(work.id), text);
  };
  const apply = async (text: string) => {
    work.change((await api.openScenario({ text })) as Draft);
    type(null);
  };
  return (
    <Card>
      <label class="field">
        <span>{t("editor-text-about")}</span>
        <textarea
          class="editor-source"
          data-own-undo={typed === null ? undefined : true}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          readOnly={stale && typed === null}
          value={typed ?? text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        {typed !== null && (
          <>
            <Button kind="primary" disabled={applying.busy} onClick={() => applying.run(() => apply(typed))}>
              {t("editor-apply")}
            </Button>
            <Button onClick={() => type(null)}>{t("editor-drop")}</Button>
          </>
        )}
        <CopyButton text={typed ?? text}>{t("editor-copy-text")}</CopyButton>
      </div>
      <Problems problems={typed === null ? faults : applying.problems} source={typed ?? text} />
    </Card>
  );
}
