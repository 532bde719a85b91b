import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useRemote } from "../lib/remote";
import { addWords, t } from "../lib/words";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { Problems } from "../ui/problems";
import { Sheet } from "../ui/sheet";
import { FORUM_PATH, isReferee, TOOLS, type Tool, type ToolProps } from "./tools";
import "./panel.css";

const LIST = "list";
const opened = signal<string | null>(null);
const close = () => openTool(null);

/** Opens a tool from anywhere on the battle page. */
export function openTool(id: string | null) {
  opened.value = id;
}

/** The button that opens the referee's desk, and the desk. Others find there the few tools that are open to them. */
export function RefereeDesk({ session, desk }: Omit<ToolProps, "close">) {
  useEffect(() => {
    if (location.pathname === FORUM_PATH) openTool("forum");
    return close;
  }, []);
  const tools = TOOLS.filter((tool) => tool.offered(desk.battle));
  const tool = tools.find(({ id }) => id === opened.value);
  const title = t(isReferee(desk.battle) ? "referee-desk" : "battle-tools");
  if (tools.length === 0) return null;
  return (
    <>
      <Button kind="quiet" icon="desk" onClick={() => openTool(LIST)}>
        <span class="roomy">{title}</span>
      </Button>
      {tool && <OpenTool key={tool.id} tool={tool} list={title} session={session} desk={desk} close={close} />}
      {opened.value === LIST && (
        <Sheet title={title} onClose={close}>
          <ul class="tools">
            {tools.map(({ id }) => (
              <li key={id}>
                <button type="button" onClick={() => openTool(id)}>
                  <span>
                    <b>{t(`tool-${id}`)}</b> <small>{t(`tool-${id}-about`)}</small>
                  </span>
                  <Icon name="right" />
                </button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}

function OpenTool({ tool, list, ...props }: ToolProps & { tool: Tool; list: string }) {
  const load = async () => {
    const { default: loaded } = await tool.load();
    if (loaded.words) addWords(loaded.words);
    return loaded;
  };
  const { value: loaded, problems } = useRemote(load, tool.id);
  return (
    <div class={loaded?.wide ? "tool whole-screen" : "tool"}>
      <Sheet title={t(`tool-${tool.id}`)} back={{ label: list, onClick: () => openTool(LIST) }} onClose={close}>
        {loaded ? <loaded.Component {...props} /> : <Problems problems={problems} />}
      </Sheet>
    </div>
  );
}
