import type { Block } from "../api/types.gen";
import { t } from "../lib/words";
import { Picture } from "./picture";
import { Cited } from "./rule";

interface Marking {
  /** The number of the entry to mark. */
  entry?: number | null;
  /** Makes the entries' numbers pressable. */
  onEntry?(entry: number): void;
  /** Shows the working without a press. */
  unfolded?: boolean;
  /** What to call the lines under an entry, where they are not its working. */
  more?: string;
}

/** What the server wrote. All of it is text, and none of it is ever read as HTML. */
export function Document({ blocks, ...marking }: { blocks: Block[] } & Marking) {
  return (
    <div class="document">
      {blocks.map((block, index) => (
        <Piece key={index} block={block} {...marking} />
      ))}
    </div>
  );
}

function Piece({ block, ...marking }: { block: Block } & Marking) {
  switch (block.kind) {
    case "title":
      return <h2>{block.text}</h2>;
    case "heading":
      return <h3>{block.text}</h3>;
    case "paragraph":
    case "verdict":
      return (
        <p class={block.kind}>
          <Cited text={block.text} />
        </p>
      );
    case "entry":
      return <Entry {...block} {...marking} />;
    case "table":
      return <Table {...block} />;
    case "code":
      return <pre>{block.lines.join("\n")}</pre>;
    case "picture":
      return <Picture svg={block.svg} />;
  }
}

function Entry({
  number,
  story,
  working,
  entry,
  onEntry,
  unfolded,
  more,
}: Extract<Block, { kind: "entry" }> & Marking) {
  return (
    <div class="entry" aria-current={(number !== null && number === entry) || undefined}>
      {number !== null && onEntry ? (
        <button type="button" class="number" aria-label={t("show-entry", { number })} onClick={() => onEntry(number)}>
          {number}
        </button>
      ) : (
        <span class="number">{number}</span>
      )}
      <div>
        <p>
          <Cited text={story} />
        </p>
        {working.length > 0 && (
          <details open={unfolded}>
            <summary>{more ?? t("working")}</summary>
            <ul>
              {working.map((line, index) => (
                <li key={index}>
                  <Cited text={line} />
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </div>
  );
}

function Table({ header, rows }: Extract<Block, { kind: "table" }>) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div class="table" tabIndex={0}>
      <table>
        <thead>
          <tr>{header.map((cell, index) => (cell ? <th key={index}>{cell}</th> : <td key={index} />))}</tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} class={cell.length > 24 ? "long" : undefined}>
                  <Cited text={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
