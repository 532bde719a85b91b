import type { Battle } from "../api/types.gen";
import { useAction } from "../lib/remote";
import { replaceAddress, useTitle } from "../lib/router";
import { renew } from "../lib/shelf";
import { t } from "../lib/words";
import { Button } from "../ui/controls";
import logo from "../ui/logo.svg";
import { Problems } from "../ui/problems";
import { seatTitle } from "./standing";

/** The seat is taken by a press and never by a visit, since messengers open links to preview them. */
export function Invitation({ token, battle }: { token: string; battle: Battle }) {
  const { run, busy, problems } = useAction();
  const accept = () => run(async () => replaceAddress(`/battle#${await renew(token)}`));
  useTitle(battle.title);
  return (
    <div class="centred stack">
      <img src={logo} alt="" width="88" height="88" />
      <h1>{battle.title}</h1>
      <p class="lead">{t("invitation", { seat: seatTitle(battle, battle.invited_to) })}</p>
      <Button kind="primary" disabled={busy} onClick={accept}>
        {t("invitation-accept")}
      </Button>
      <Problems problems={problems} />
      <p class="faint">{t("invitation-once")}</p>
    </div>
  );
}
