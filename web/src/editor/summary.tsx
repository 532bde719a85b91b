import { api } from "../api/client";
import { useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import { Cited } from "../ui/rule";
import { Sheet } from "../ui/sheet";
import type { EditorModule, Fault } from "./contract";
import { nameAt, startsWith, valueAt } from "./document";
import { useEditing } from "./faults";

interface Props {
  /** The title of the tab where a fault is mended. */
  where(fault: Fault): string;
  ruleset: string;
  labels: EditorModule["labels"];
  onSeek(fault: Fault): void;
  onClose(): void;
}

/** Every fault, each leading to its field. */
export function Summary({ where, ruleset, labels, onSeek, onClose }: Props) {
  const { document, set, faults, stale } = useEditing();
  const { value: settings } = useRemote(() => api.settings(ruleset), ruleset);
  // A removed key leaves the list at once. With the next proof, it would shift the list under the next press.
  const left = faults.filter(({ stray, path }) => !(stale && stray && valueAt(document, path) === undefined));
  // The sides, units and the like that the fault lies within.
  const names = ({ path }: Fault) =>
    path.map((_, length) => length > 0 && nameAt(document, [...path.slice(0, length), "name"]));
  const field = ({ path, stray }: Fault) => {
    const setting = settings?.find((setting) => startsWith(path, setting.path));
    if (setting) return [setting.line, setting.title].filter(Boolean).join(" › ");
    const key = path.findLast((step) => typeof step === "string") ?? "";
    return !stray && Object.hasOwn(labels, key) && t(labels[key] ?? "");
  };
  return (
    <Sheet title={t("editor-to-mend")} onClose={onClose}>
      {faults.length === 0 && <p>{t("editor-sound")}</p>}
      <div class="problems">
        {left.map((fault) => (
          <div key={JSON.stringify([fault.path, fault.message])} class="stack tight">
            <button type="button" class="place editor-lead" onClick={() => onSeek(fault)}>
              {[where(fault), ...names(fault), field(fault)].filter(Boolean).join(" › ")}
            </button>
            <p>
              <Cited text={fault.missing && field(fault) ? t("editor-needed") : fault.message} />
            </p>
            {fault.hint && (
              <p class="faint">
                <Cited text={fault.hint} />
              </p>
            )}
            {fault.stray && (
              <Button icon="bin" disabled={stale} onClick={() => set(fault.path, undefined)}>
                {t("editor-remove-key")}
              </Button>
            )}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
