import { useTitle } from "../lib/router";
import { t } from "../lib/words";

export function MissingPage({ what }: { what: "page" | "link" }) {
  useTitle(t(`missing-${what}`));
  return (
    <div class="centred stack">
      <h1>{t(`missing-${what}`)}</h1>
      <p>{t(`missing-${what}-about`)}</p>
      <a class="button plain" href="/">
        {t("to-front")}
      </a>
    </div>
  );
}
