import type { Problem } from "../api/types.gen";
import { t } from "../lib/words";
import { Cited } from "./rule";

interface Props {
  problems: Problem[];
  /** The text that they point into, to quote the line at fault. */
  source?: string;
  onPick?(problem: Problem): void;
}

export function Problems({ problems, source, onPick }: Props) {
  if (problems.length === 0) return null;
  return (
    <div class="problems" role="alert">
      {problems.map((problem, index) => {
        const { message, hint, line } = problem;
        const place = line && (
          <>
            {t("line", { line })} <code>{source?.split("\n")[line - 1]?.slice(0, 120)}</code>
          </>
        );
        return (
          <div key={index}>
            {place && onPick && (
              <button type="button" class="place" onClick={() => onPick(problem)}>
                {place}
              </button>
            )}
            {place && !onPick && <span class="place">{place}</span>}
            <p>
              <Cited text={message} />
            </p>
            {hint && (
              <p class="faint">
                <Cited text={hint} />
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}
