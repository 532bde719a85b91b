import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../api/client";
import { followed, following } from "../lib/following";
import { useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Document } from "./document";
import { Problems } from "./problems";
import { Sheet } from "./sheet";

/** The rule set that a § refers to. */
export const Ruleset = createContext("");

const opened = signal<{ ruleset: string; id: string } | null>(null);

function show(rule: typeof opened.value) {
  opened.value = rule;
}

/** Plain text, in which each `§L3` opens that rule. */
export function Cited({ text }: { text: string }) {
  const ruleset = useContext(Ruleset);
  // A line may break beside a button, so the punctuation around one is kept with it.
  const cite = (piece: string, index: number) => {
    const [, before, id, after] = piece.match(/^(\(?)§([A-Z]+\d+)([).,;:]*)$/) ?? [];
    if (!id || !ruleset) return piece;
    return (
      <span key={index} class="unbroken">
        {before}
        <button type="button" class="cite" onClick={() => show({ ruleset, id })}>
          §{id}
        </button>
        {after}
      </span>
    );
  };
  const [quotation = ""] = text.match(/^[«“]./u) ?? [];
  return (
    <>
      {quotation && <span class="quotation">{quotation}</span>}
      {text
        .slice(quotation.length)
        .split(/(\(?§[A-Z]+\d+[).,;:]*)/)
        .map(cite)}
    </>
  );
}

export function RuleSheet() {
  const { ruleset, id } = opened.value ?? {};
  const book = useRemote(ruleset ? () => api.rules(ruleset, followed()) : null, [ruleset, followed()]);
  if (!ruleset) return null;
  const rule = book.value?.rules.find((rule) => rule.id === id);
  return (
    <Sheet title={`§${id} ${rule?.title ?? ""}`} onClose={() => show(null)}>
      <Ruleset value={ruleset}>{rule && <Document blocks={rule.text} />}</Ruleset>
      <Problems problems={book.problems} />
      <a href={following(`/rules/${ruleset}/${id}`)} onClick={() => show(null)}>
        {t("rule-in-reference")}
      </a>
    </Sheet>
  );
}
