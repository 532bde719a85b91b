import { api } from "../api/client";
import { useRemote } from "../lib/remote";
import { useTitle } from "../lib/router";
import { addWords, t } from "../lib/words";
import { Problems } from "../ui/problems";
import en from "./en.ftl?raw";
import { Home } from "./home";
import ru from "./ru.ftl?raw";
import { resume } from "./work";
import { Workbench } from "./workbench";
import "./style.css";

addWords({ en, ru });

/** `/editor` is the shelf and the ways to begin; `/editor/ID` is a scenario from the shelf. */
export default function EditorPage({ id }: { id?: string }) {
  const { value: library, problems } = useRemote(api.library, null);
  if (!library) return <Problems problems={problems} />;
  if (id === undefined) return <Home library={library} />;
  const work = resume(id);
  return work ? <Workbench key={id} work={work} library={library} /> : <Missing />;
}

function Missing() {
  useTitle(t("editor-missing"));
  return (
    <div class="centred stack">
      <h1>{t("editor-missing")}</h1>
      <p>{t("editor-missing-about")}</p>
      <a class="button primary" href="/editor">
        {t("editor-shelf")}
      </a>
    </div>
  );
}
