import { useEffect, useRef, useState } from "preact/hooks";
import type { LabJob } from "../api/types.gen";
import { useAction, useRemote } from "../lib/remote";
import { t } from "../lib/words";
import { Button, Card } from "../ui/controls";
import { Problems } from "../ui/problems";
import { Ruleset } from "../ui/rule";
import { lab } from "./api";
import { Report } from "./report";

const POLL_MS = 400;

/** Watches a job to its end. The server stops one that nobody asks after, so leaving the page is enough to end it. */
export function Job({ id, onRunning }: { id: string; onRunning(running: boolean): void }) {
  const [asked, setAsked] = useState(0);
  const { value: job, problems, pending, failure } = useRemote((signal) => lab.job(id, signal), asked);
  const running = job !== undefined && job.report === null;
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!running || pending || failure) return;
    const timer = setTimeout(() => setAsked(asked + 1), POLL_MS);
    return () => clearTimeout(timer);
  }, [running, pending, failure, asked]);
  useEffect(() => {
    onRunning(running);
    return () => onRunning(false);
  }, [running]);
  // On a phone the form fills the screen, and what it started would go unseen.
  useEffect(() => {
    if (job) place.current?.scrollIntoView({ block: running ? "nearest" : "start" });
  }, [job === undefined, running]);

  return (
    <div class="stack lab-job" ref={place}>
      <Problems problems={problems} />
      {running && <Progress job={job} />}
      {job?.report && (
        <Ruleset value={job.ruleset}>
          <Report id={id} report={job.report} />
        </Ruleset>
      )}
    </div>
  );
}

function Progress({ job: { id, played, planned } }: { job: LabJob }) {
  const stopping = useAction();
  return (
    <div class="narrow lab-bench">
      <Card>
        <label class="stack tight">
          {t("lab-progress", { played, planned })}
          <progress class="lab-progress" max={planned} value={played} />
        </label>
        <Problems problems={stopping.problems} />
        <Button disabled={stopping.busy} onClick={() => stopping.run(() => lab.stop(id))}>
          {t("lab-stop")}
        </Button>
      </Card>
    </div>
  );
}
