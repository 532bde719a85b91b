import {
  FlagField,
  freshKey,
  isTable,
  ListField,
  listAt,
  NameField,
  NumberField,
  nameAt,
  numberAt,
  type Path,
  Place,
  type Table,
  useEditing,
  valueAt,
  WordField,
  WordsField,
} from "../../../editor/kit";
import { Card, Cited, Toggle, t } from "../../kit";

const FRESH = {
  commanders: { level: 5, bab: 5, hp: 40 },
  heroes: { level: 5, bab: 3, hp: 35 },
  champions: { cr: 5 },
} satisfies Record<string, Table>;
const SKILLS = ["inspire", "stealth", "perception", "pursuit"];
/** Only suggestions: any other class may be typed. */
const CLASSES = ["bard", "cavalier", "fighter", "paladin", "wizard"];

type Post = keyof typeof FRESH;

export function Bonus({ path, label }: { path: Path; label: string }) {
  return <NumberField path={path} label={label} min={-Infinity} usual={0} />;
}

export function People({ side, post }: { side: Path; post: Post }) {
  const { document } = useEditing();
  const describe = (person: Path, at: number) => {
    const figures = Object.keys(FRESH[post]).map(
      (key) => `${t(`d20-editor-${key}`)} ${valueAt(document, [...person, key]) ?? "?"}`,
    );
    const isLed = listAt(document, [...side, "heroes"]).some((hero) => valueAt(hero, ["general"]) === true);
    const leads = post === "commanders" ? at === 0 && !isLed : valueAt(document, [...person, "general"]) === true;
    return {
      title: nameAt(document, [...person, "name"]) ?? t("editor-untitled"),
      about: [...(leads ? [t("d20-editor-general")] : []), ...figures].join(" · "),
    };
  };
  // Orders call people by name, so no two in the battle may share one.
  const fresh = () => {
    const everyone = listAt(document, ["sides"]).flatMap((side) => listAt(side, [post]));
    const names = everyone.map((person) => nameAt(person, ["name"]) ?? "");
    return { name: freshKey(t(`d20-editor-new-${post}`), names, " "), ...FRESH[post] };
  };
  return (
    <Card title={t(`d20-editor-${post}`)}>
      <p class="faint">
        <Cited text={t(`d20-editor-${post}-about`)} />
      </p>
      <ListField path={[...side, post]} describe={describe} add={t(`d20-editor-add-${post}`)} fresh={fresh}>
        {(person) => <Person path={person} post={post} />}
      </ListField>
    </Card>
  );
}

function Person({ path, post }: { path: Path; post: Post }) {
  const { document } = useEditing();
  const field = (key: string) => ({ path: [...path, key], label: t(`d20-editor-${key}`) });
  const fights = post !== "champions";
  return (
    <>
      <NameField {...field("name")} />
      <div class="editor-numbers">
        {fights && <NumberField {...field("level")} min={1} />}
        {fights && <NumberField {...field("bab")} />}
        {fights && <NumberField {...field("hp")} min={1} />}
        <NumberField {...field("cr")} usual={numberAt(document, [...path, "level"])} />
      </div>
      {fights && <FlagField {...field("foot_soldier")} />}
      {fights && <Knowledge path={[...path, "strategy"]} />}
      {post === "heroes" && (
        <>
          <div class="editor-numbers">
            {SKILLS.map((skill) => (
              <Bonus key={skill} {...field(skill)} />
            ))}
          </div>
          <FlagField path={[...path, "general"]} label={t("d20-editor-commands")} />
          <NameField {...field("seat")} usual={t("d20-editor-own-seat")} />
        </>
      )}
      <WordField {...field("id")} usual={t("d20-editor-from-name")} />
    </>
  );
}

/** The whole bonus, or its parts. */
function Knowledge({ path }: { path: Path }) {
  const { document, set } = useEditing();
  const value = valueAt(document, path);
  const field = (key: string) => ({ path: [...path, key], label: t(`d20-editor-${key}`) });
  const split = (on: boolean) =>
    set(path, on ? { ranks: 0, other: numberAt(value, []) || undefined } : numberAt(value, ["other"]));
  return (
    <Place path={isTable(value) ? path : [...path, "whole"]}>
      {!isTable(value) && <Bonus path={path} label={t("d20-editor-strategy")} />}
      <Toggle label={t("d20-editor-by-parts")} value={isTable(value)} onChange={split} />
      {isTable(value) && (
        <>
          <div class="editor-numbers">
            <NumberField {...field("ranks")} />
            <Bonus {...field("int_modifier")} />
            <Bonus {...field("other")} />
          </div>
          <WordsField
            {...field("class")}
            options={CLASSES.map((value) => ({ value, label: t(`d20-editor-class-${value}`) }))}
            open
          />
          <FlagField {...field("born_strategist")} />
        </>
      )}
    </Place>
  );
}
