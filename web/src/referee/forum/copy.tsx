import { useState } from "preact/hooks";
import { copyText } from "../../lib/files";
import { t } from "../../lib/words";
import { Button } from "../../ui/controls";

interface Props {
  what: "post" | "prompt";
  /** Whom it is for. */
  reader: string;
  parts: string[];
  disabled: boolean;
}

/** A button for each part. It keeps its tick for as long as the text stands, so that none is posted twice or missed. */
export function CopyParts({ what, reader, parts, disabled }: Props) {
  const [outcomes, setOutcomes] = useState<Record<string, boolean>>({});
  const copy = async (part: string) => {
    const copied = await copyText(part);
    setOutcomes((earlier) => ({ ...earlier, [part]: copied }));
  };
  return (
    <>
      {parts.map((part, index) => (
        <Button key={index} icon={outcomes[part] ? "check" : "copy"} disabled={disabled} onClick={() => copy(part)}>
          {t(`forum-copy-${what}`, { number: index + 1, of: parts.length })}
          <span class="visually-hidden">: {reader}</span>
          <span class={outcomes[part] === false ? undefined : "visually-hidden"} aria-live="polite">
            {part in outcomes && ` (${t(outcomes[part] ? "copied" : "copy-failed")})`}
          </span>
        </Button>
      ))}
    </>
  );
}
