import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Library } from "../api/types.gen";
import { saveFile } from "../lib/files";
import { startBattleWith, studyInLab } from "../lib/handover";
import { TYPING_PAUSE_MS, useAction, useRemote } from "../lib/remote";
import { addressState, useTitle } from "../lib/router";
import { t } from "../lib/words";
import { Button, Card, Notice } from "../ui/controls";
import { Problems } from "../ui/problems";
import { Ruleset } from "../ui/rule";
import type { Fault, Path, Section } from "./contract";
import { nameAt, startsWith, textAt } from "./document";
import { EditingContext } from "./faults";
import { SelectField } from "./fields";
import { loadEditor } from "./games";
import { SoughtContext, useSeeking } from "./seeking";
import { Source } from "./source";
import { Summary } from "./summary";
import type { Work } from "./work";

/** The shell's own tab, which also takes the faults that no section does. */
const SOURCE = "text";

export function Workbench({ work, library }: { work: Work; library: Library }) {
  const { past, now: draft, future } = work.history.value;
  const ruleset = textAt(draft.document, ["ruleset"])?.toLowerCase() ?? "";
  const editor = useRemote(async () => ({ ruleset, ...(await loadEditor(ruleset)) }), ruleset);
  const proof = useRemote((signal) => api.proofScenario(draft, signal), draft, TYPING_PAUSE_MS);
  const acting = useAction();
  const applying = useAction();
  const [{ tab }, choose] = addressState({ tab: "" });
  const [listing, setListing] = useState(false);
  const [sought, leadTo] = useSeeking();
  const title = nameAt(draft.document, ["title"]) ?? t("editor-untitled");
  useTitle(title);
  useUndoKeys(work);

  const loaded = editor.value?.ruleset === ruleset;
  const sections = (loaded && editor.value?.sections) || [];
  const isTyping = work.typed.value !== null;
  const section = tab === SOURCE || isTyping ? undefined : (sections.find(({ id }) => id === tab) ?? sections[0]);
  const { faults = [], text = "" } = proof.value ?? {};
  const editing = { document: draft.document, set: work.set, faults, text, stale: proof.pending || isTyping };
  const tabOf = (fault: Fault) => owner(sections, fault.path)?.id ?? SOURCE;
  const tabTitle = (id: string) => t(id === SOURCE ? "editor-text" : `${ruleset}-editor-${id}`);
  // Whatever leaves the text takes what was typed there along.
  const applied = (then: () => unknown) => {
    if (!isTyping) return then();
    choose({ tab: SOURCE });
    return applying.run(() => work.apply().then(then));
  };
  const seek = (fault: Fault) => {
    setListing(false);
    applied(() => {
      choose({ tab: tabOf(fault) });
      leadTo(fault.path);
    });
  };
  // Both ask afresh, since the proof on the page may be a moment behind.
  const handTo = (open: (text: string) => void) => async () => {
    const { text, faults } = await api.proofScenario(work.draft);
    if (faults.length > 0) setListing(true);
    else open(text);
  };
  const download = async () => {
    // A text that is not TOML yet is saved as it stands.
    await work.apply().catch(() => {});
    const text = work.typed.value ?? (await api.proofScenario(work.draft)).text;
    const name =
      (nameAt(work.draft.document, ["title"]) ?? title)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "scenario";
    saveFile(`${name}.toml`, new Blob([text], { type: "application/toml" }));
  };

  return (
    <EditingContext value={editing}>
      <div class="stack editor-bench">
        <div class="editor-head">
          <div>
            <a class="faint" href="/editor">
              {t("editor-shelf")}
            </a>
            <h1>{title}</h1>
          </div>
          <div class="row">
            <Button icon="save" disabled={acting.busy} onClick={() => acting.run(download)}>
              {t("editor-export")}
            </Button>
            <Button disabled={acting.busy} onClick={() => applied(() => acting.run(handTo(studyInLab)))}>
              {t("editor-study")}
            </Button>
            <Button
              kind="primary"
              disabled={acting.busy}
              onClick={() => applied(() => acting.run(handTo(startBattleWith)))}
            >
              {t("editor-start")}
            </Button>
          </div>
        </div>
        {work.unsaved.value && <Notice tone="bad">{t("editor-unsaved")}</Notice>}
        <Problems problems={[acting, proof, editor].find(({ problems }) => problems.length > 0)?.problems ?? []} />
        <nav class="editor-tabs" aria-label={t("editor-sections")}>
          {(loaded ? [...sections.map(({ id }) => id), SOURCE] : []).map((id) => {
            const count = faults.filter((fault) => tabOf(fault) === id).length;
            return (
              <button
                key={id}
                type="button"
                data-tab={id}
                aria-current={id === (section?.id ?? SOURCE)}
                onClick={() => applied(() => choose({ tab: id }))}
              >
                {tabTitle(id)}
                {count > 0 && <b title={t("editor-faults", { count })}>{count}</b>}
              </button>
            );
          })}
        </nav>
        {!isTyping && !library.games.some(({ id }) => id === ruleset) && (
          <Card>
            <SelectField
              path={["ruleset"]}
              label={t("editor-ruleset")}
              options={library.games.map(({ id, title }) => ({ value: id, label: title }))}
            />
          </Card>
        )}
        <SoughtContext value={sought}>
          <Ruleset value={ruleset}>{section && <section.Component key={section.id} {...editing} />}</Ruleset>
          {!section && loaded && (
            <Source work={work} busy={applying.busy} problems={applying.problems} onApply={() => applied(() => {})} />
          )}
        </SoughtContext>
        <div class="editor-bar">
          <Button
            repeats
            icon="undo"
            label={t("editor-undo")}
            disabled={past.length === 0 || isTyping}
            onClick={work.undo}
          />
          <Button
            repeats
            icon="redo"
            label={t("editor-redo")}
            disabled={future.length === 0 || isTyping}
            onClick={work.redo}
          />
          <div class={`editor-verdict ${faults.length > 0 ? "bad" : "good"}`} role="status" aria-busy={proof.pending}>
            {faults.length > 0 && (
              <Button kind="quiet" onClick={() => setListing(true)}>
                {t("editor-faults", { count: faults.length })}
              </Button>
            )}
            {faults.length === 0 && proof.value && !proof.failure && !isTyping && t("editor-sound")}
          </div>
        </div>
      </div>
      {listing && loaded && (
        <Summary
          ruleset={ruleset}
          labels={editor.value?.labels ?? {}}
          where={(fault) => tabTitle(tabOf(fault))}
          onSeek={seek}
          onClose={() => setListing(false)}
        />
      )}
    </EditingContext>
  );
}

function owner(sections: Section[], path: Path): Section | undefined {
  const claims = sections.flatMap((section) => section.paths.map((start) => ({ section, start })));
  return claims.filter(({ start }) => startsWith(path, start)).sort((a, b) => b.start.length - a.start.length)[0]
    ?.section;
}

function useUndoKeys(work: Work) {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      // On a Russian layout the letter is another, so the key is told by its place.
      const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
      const undoesItself = event.target instanceof Element && event.target.closest("[data-own-undo]");
      if (!(event.ctrlKey || event.metaKey) || event.altKey || undoesItself || !["Z", "Y"].includes(letter)) return;
      event.preventDefault();
      if (letter === "Y" || event.shiftKey) work.redo();
      else work.undo();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [work]);
}
