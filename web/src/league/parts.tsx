// What the pages of tournaments and campaigns have in common.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, json, send } from "../api/client";
import type { LeagueSeat, LeagueStarted, Library } from "../api/types.gen";
import { readText, saveFile } from "../lib/files";
import { OWN, scenarioOptions } from "../lib/handover";
import { hostKey } from "../lib/hosting";
import { enterBattle, forgetLeague, type LeagueKind } from "../lib/leagues";
import { useAction, useRemote } from "../lib/remote";
import { fragment, go, wholeAddress } from "../lib/router";
import { randomToken } from "../lib/shelf";
import { STANDALONE } from "../lib/standalone";
import { t } from "../lib/words";
import { NotifyLink } from "../person/nudge";
import { confirm } from "../ui/confirm";
import { Button, Card, Chip, CopyButton, FileButton, Notice } from "../ui/controls";
import { Select } from "../ui/fields";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";
import { renew, roleOf } from "./session";

const FORMATS = ["dm", "bbcode", "discord", "markdown", "text"];
const FILE_PATIENCE_MS = 150_000;

export function Gone() {
  return (
    <div class="centred stack">
      <h1>{t("league-gone")}</h1>
      <p>{t("league-gone-about")}</p>
      <a class="button plain" href="/">
        {t("to-front")}
      </a>
    </div>
  );
}

/** The title, whom this link stands for, and a few words. */
export function Heading(props: { kind: LeagueKind; seat: LeagueSeat; title: string; about?: string }) {
  const { kind, seat } = props;
  const isSomebody = seat.role === "referee" || seat.role === "member";
  return (
    <>
      <div class="row">
        <h1>{props.title}</h1>
        {isSomebody && <Chip>{t("you-are", { seat: roleOf(kind, seat) })}</Chip>}
      </div>
      {props.about && <p class="faint">{props.about}</p>}
    </>
  );
}

interface DoProps {
  kind?: "primary" | "quiet";
  /** What to ask first. */
  question?: Parameters<typeof confirm>[0];
  run(): Promise<unknown>;
  children: ComponentChildren;
}

/** A button that shows under itself why it failed. */
export function Do(props: DoProps) {
  const action = useAction();
  const press = async () => (!props.question || (await confirm(props.question))) && action.run(props.run);
  return (
    <>
      <Button kind={props.kind} disabled={action.busy} onClick={press}>
        {props.children}
      </Button>
      <Problems problems={action.problems} />
    </>
  );
}

interface FormProps {
  title: string;
  /** By default the title. */
  submit?: string;
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet that closes once what it asks has been done. */
export function Form({ title, submit, onSubmit, onClose, children }: FormProps) {
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Do kind="primary" run={() => onSubmit().then(onClose)}>
        {submit ?? title}
      </Do>
    </Sheet>
  );
}

/** From the page of a tournament or a campaign. With no text of its own it is the button for one's own battle. */
export function BattleLink({ token, children }: { token?: string; children?: ComponentChildren }) {
  if (!token) return <>{children}</>;
  return (
    <a
      class={children ? undefined : "button primary"}
      href={`/battle#${token}`}
      onClick={() => enterBattle(token, fragment().mark)}
    >
      {children ?? t("to-battle")}
    </a>
  );
}

export interface Source {
  scenario?: string;
  scenario_text?: string;
}

/** A built-in scenario, or a file. */
export function ScenarioChoice(props: {
  label: string;
  library: Library;
  /** Offers only this game's. */
  ruleset?: string;
  /** The name of what is meant by none. */
  usual?: string;
  value: Source;
  onChange(source: Source): void;
}) {
  const { library, ruleset, value } = props;
  const [own, setOwn] = useState<{ title: string; text: string }>();
  const open = async (file: File) => {
    const text = await readText(file);
    setOwn({ title: (await api.readScenario(text)).title, text });
    props.onChange({ scenario_text: text });
  };
  return (
    <>
      <Select
        label={props.label}
        value={value.scenario ?? (value.scenario_text ? OWN : "")}
        options={[
          ...(props.usual ? [{ value: "", label: props.usual }] : []),
          ...scenarioOptions(library, ruleset),
          ...(own ? [{ value: OWN, label: own.title }] : []),
        ]}
        onChange={(scenario) =>
          props.onChange(scenario === OWN ? { scenario_text: own?.text } : { scenario: scenario || undefined })
        }
      />
      <div class="row">
        <FileButton accept=".toml,.txt" onFile={open}>
          {t("scenario-file")}
        </FileButton>
      </div>
    </>
  );
}

export function ImportLeague() {
  const take = async (file: File) => {
    const body = { file: await file.text(), host_key: hostKey.value };
    const { kind, token } = await json<LeagueStarted>("internal/league/import", { body, patienceMs: FILE_PATIENCE_MS });
    go(`/${kind}#${token}`);
  };
  return (
    <div class="row">
      <FileButton accept="" onFile={take}>
        {t("league-import")}
      </FileButton>
    </div>
  );
}

interface Place {
  kind: LeagueKind;
  link: string;
}

export function LinkField({ kind, link, label }: Place & { label: string }) {
  return (
    <input
      class="url"
      readOnly
      aria-label={t("link-of", { seat: label })}
      value={wholeAddress(`/${kind}#${link}`)}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** What any holder may take away or hand on, and what only the referee may do with the whole. */
export function Keeping(props: Place & { seat: LeagueSeat; title: string; refresh(): Promise<unknown> }) {
  const { kind, link, seat, title } = props;
  const [open, setOpen] = useState<"links" | "post" | null>(null);
  const download = async () => {
    const call = { body: { link }, patienceMs: FILE_PATIENCE_MS };
    saveFile(`${title}.gunbai-${kind}`, await send("internal/league/export", call, (response) => response.blob()));
  };
  const deletion = {
    title: t("league-delete", { kind }),
    about: t("league-delete-about"),
    yes: t("league-delete-yes"),
  };
  const remove = async () => {
    await json("internal/league/delete", { body: { link } });
    forgetLeague(link);
    go("/");
  };
  return (
    <div class="row">
      <Button onClick={() => setOpen("links")}>{t("links")}</Button>
      <Button onClick={() => setOpen("post")}>{t("league-post")}</Button>
      {seat.role === "member" && <NotifyLink />}
      {seat.role === "referee" && (
        <>
          <Do run={download}>{t("league-export")}</Do>
          <Do kind="quiet" question={deletion} run={remove}>
            {t("league-delete", { kind })}
          </Do>
        </>
      )}
      {open === "links" && <Links {...props} onClose={() => setOpen(null)} />}
      {open === "post" && <Post kind={kind} link={link} onClose={() => setOpen(null)} />}
    </div>
  );
}

function Links(props: Place & { seat: LeagueSeat; refresh(): Promise<unknown>; onClose(): void }) {
  const { kind, link, seat } = props;
  const question = { title: t("replace-confirm"), about: t("league-replace-about"), yes: t("replace") };
  const replace = async (old: string) => {
    if (old === link) return renew(kind, link);
    await json("internal/league/link", { body: { link, old, new: randomToken() } });
    await props.refresh();
  };
  return (
    <Sheet title={t("links")} onClose={props.onClose}>
      <LocalWarning />
      {seat.links.map((held) => (
        <Card key={held.token} title={roleOf(kind, held)}>
          <p>{t(`league-link-${held.token === link && held.role !== "public" ? "own" : held.role}`)}</p>
          <LinkField kind={kind} link={held.token} label={roleOf(kind, held)} />
          <div class="row">
            <CopyButton text={wholeAddress(`/${kind}#${held.token}`)}>{t("copy-link")}</CopyButton>
            {STANDALONE && (
              <a class="button plain" href={`/${kind}#${held.token}`}>
                {t("table-seat")}
              </a>
            )}
            {(seat.role === "referee" || held.role === "member") && (
              <Do kind="quiet" question={question} run={() => replace(held.token)}>
                {t("replace")}
              </Do>
            )}
          </div>
        </Card>
      ))}
    </Sheet>
  );
}

export function LocalWarning() {
  const isLocal = STANDALONE || /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return isLocal ? <Notice>{t("links-local")}</Notice> : null;
}

function Post({ kind, link, onClose }: Place & { onClose(): void }) {
  const [format, setFormat] = useState("bbcode");
  const posts = useRemote(() => json<string[]>(`internal/${kind}/post`, { body: { link, format } }), format);
  const all = posts.value ?? [];
  return (
    <Sheet title={t("league-post")} onClose={onClose}>
      <p>{t("league-post-about")}</p>
      <Select
        label={t("format")}
        value={format}
        options={FORMATS.map((value) => ({ value, label: t(`format-${value}`) }))}
        onChange={setFormat}
      />
      <Problems problems={posts.problems} />
      {all.map((post, index) => (
        <CopyButton key={index} kind="primary" text={posts.pending ? undefined : post}>
          {all.length > 1 ? t("copy-post-of", { number: index + 1, of: all.length }) : t("copy-post")}
        </CopyButton>
      ))}
    </Sheet>
  );
}
