// What is on the field at one beat of one frame, and where to look.

import type { Centre, Effect, Pose, Scenes } from "../types.gen";

export interface Moment {
  /** With the units that left the field in this frame, which linger as ghosts. */
  poses: Map<number, Pose>;
  /** The frame's effects so far, in order. */
  past: Effect[];
  /** Those of the latest beat. */
  now: Effect[];
  /** By how many degrees each counter turned in the latest beat. */
  turns: Map<number, number>;
}

export function momentAt({ frames }: Scenes, index: number, count: number): Moment {
  const poses = new Map<number, Pose>();
  for (const pose of frames.slice(0, index).flatMap(({ beats }) => beats.flatMap((beat) => beat.poses))) {
    if (pose.plight === "gone") poses.delete(pose.unit);
    else poses.set(pose.unit, pose);
  }
  const [beats, turns] = [frames[index]?.beats.slice(0, count) ?? [], new Map<number, number>()];
  for (const beat of beats) {
    turns.clear();
    for (const pose of beat.poses) {
      const turn = pose.bearing - (poses.get(pose.unit) ?? pose).bearing;
      turns.set(pose.unit, ((turn + 540) % 360) - 180);
      poses.set(pose.unit, pose);
    }
  }
  return { poses, turns, past: beats.flatMap((beat) => beat.effects), now: beats.at(-1)?.effects ?? [] };
}

/** Whether a unit has left the field and another stands in its place. */
export function isTrampled({ poses }: Moment, { plight, at }: Pose): boolean {
  const stands = (other: Pose) => other.plight !== "gone" && other.at.x === at.x && other.at.y === at.y;
  return plight === "gone" && [...poses.values()].some(stands);
}

/** A close-up shows at least so many cells across. */
const CLOSEST = 5;

export const WHOLE_FIELD = "translate(0px, 0px) scale(1)";

/** The transform that fills the stage with a frame's action. */
export function closeUp(scenes: Scenes, index: number): string {
  const { width, height, cell } = scenes;
  const frame = scenes.frames[index];
  if (!frame || frame.number === null) return WHOLE_FIELD;
  const { poses, past } = momentAt(scenes, index, frame.beats.length);
  const places = (unit: number) => poses.get(unit)?.at ?? [];
  const points: Centre[] = [
    ...frame.actors.flatMap(places),
    ...past.flatMap((effect) => ("from" in effect ? [effect.from, effect.to] : places(effect.unit))),
  ];
  if (points.length === 0) return WHOLE_FIELD;

  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 2 * cell;
  const scale = Math.max(1, Math.min(width / (CLOSEST * cell), width / span(xs), height / span(ys)));
  const shift = (values: number[], size: number) => {
    const middle = (Math.max(...values) + Math.min(...values)) / 2;
    return Math.min(0, Math.max(size - size * scale, size / 2 - middle * scale));
  };
  return `translate(${shift(xs, width)}px, ${shift(ys, height)}px) scale(${scale})`;
}
