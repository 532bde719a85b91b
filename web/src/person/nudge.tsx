import type { Battle } from "../api/types.gen";
import { STANDALONE } from "../lib/standalone";
import { t } from "../lib/words";
import { openTool } from "../referee/panel";
import { Button } from "../ui/controls";
import { belongings } from "./link";

const isReached = () => belongings.value?.channels.some(({ trouble }) => trouble === null);

/** For a player of a tournament or a campaign, whose channels are on the personal page. */
export function NotifyLink() {
  if (STANDALONE || isReached()) return null;
  return (
    <a class="button plain" href="/me">
      {t("notify-me")}
    </a>
  );
}

/** For a player who waits for another person, and would not hear when the wait is over. */
export function NotifyButton({ battle }: { battle: Battle }) {
  if (STANDALONE) return null;
  const waitsForPerson = battle.seats.some(({ id, bot }) => !bot && battle.waiting_for.includes(id));
  if (!battle.you || battle.waiting_for.includes(battle.you.seat) || !waitsForPerson || isReached()) return null;
  return (
    <Button icon="bell" onClick={() => openTool("notify")}>
      {t("notify-me")}
    </Button>
  );
}
