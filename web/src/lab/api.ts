import { json } from "../api/client";
import type { LabFile, LabJob, LabOrder, LabScenario, LabSource } from "../api/types.gen";

export const lab = {
  scenario: (body: LabSource, signal: AbortSignal) => json<LabScenario>("internal/lab/scenario", { body, signal }),
  start: (body: LabOrder) => json<LabJob>("internal/lab/start", { body }),
  job: (id: string, signal: AbortSignal) => json<LabJob>("internal/lab/job", { query: { id }, signal }),
  stop: (id: string) => json<LabJob>("internal/lab/stop", { body: { id } }),
  file: (id: string, ending: string) => json<LabFile>("internal/lab/file", { query: { id, ending } }),
};
