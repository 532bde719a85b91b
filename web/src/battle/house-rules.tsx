import { useState } from "preact/hooks";
import { following, useHouseRules } from "../lib/following";
import { t } from "../lib/words";
import { Chip } from "../ui/controls";
import { Document } from "../ui/document";
import { Sheet } from "../ui/sheet";

/** What this battle plays differently, if anything. */
export function HouseRules({ version }: { version: string }) {
  const { value: house } = useHouseRules(version);
  const [open, setOpen] = useState(false);
  if (!house?.count) return null;
  return (
    <div class="row">
      <Chip tone="bad" onClick={() => setOpen(true)}>
        <span aria-hidden="true">★</span> {t("house-rules-count", { count: house.count })}
      </Chip>
      {open && (
        <Sheet title={t("house-rules")} onClose={() => setOpen(false)}>
          <Document blocks={house.changes} />
          <div class="row">
            <a class="button plain" href={following(`/rules/${house.ruleset}`)}>
              {t("house-reference")}
            </a>
            <a class="button plain" href={following("/calculators")}>
              {t("house-odds")}
            </a>
          </div>
        </Sheet>
      )}
    </div>
  );
}
