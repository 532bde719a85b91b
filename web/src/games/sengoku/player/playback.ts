// Where the replay stands, and the clock that moves it on.

import { useEffect, useState } from "preact/hooks";
import { prefersStillness } from "../../kit";
import type { Beat, Effect, Frame } from "../types.gen";

const EFFECT_MS = { step: 380, shot: 620, charge: 420, blow: 720, toll: 650, news: 700 };
const GALLOP_MS = 230;
/** A turn on the spot, or a change of markings. */
const QUIET_MS = 260;

function effectMs(effect: Effect): number {
  return effect.kind === "step" && effect.gait === "gallop" ? GALLOP_MS : EFFECT_MS[effect.kind];
}

export function beatMs(beat: Beat | undefined): number {
  return beat?.effects.length ? Math.max(...beat.effects.map(effectMs)) : QUIET_MS;
}

/** Long enough to take in a caption; whoever wants every word pauses. */
function readingMs(frame: Frame): number {
  return Math.min(2600, 500 + 9 * frame.story.length);
}

interface Position {
  index: number;
  /** How many of the frame's beats have begun. */
  beats: number;
  /** The frame is acted out, rather than shown as it ends. */
  acted: boolean;
  playing: boolean;
}

export interface Playback extends Position {
  /** Stops at a frame. */
  show(index: number, acted: boolean): void;
  toggle(): void;
}

export function usePlayback(frames: Frame[], speed: number): Playback {
  const last = frames.length - 1;
  const at = (wanted: number, moving: boolean, playing: boolean): Position => {
    const index = Math.max(0, Math.min(last, wanted));
    const acted = moving && index > 0 && !prefersStillness();
    return { index, acted, beats: acted ? 0 : (frames[index]?.beats.length ?? 0), playing: playing && index < last };
  };
  const [position, setPosition] = useState(() => at(prefersStillness() ? last : 0, false, true));
  // Other eyes or a later report may bring fewer frames.
  const { index, beats, acted, playing } = position.index > last ? at(last, false, false) : position;

  useEffect(() => {
    const frame = frames[index];
    if (!frame) return;
    const after = (ms: number, next: (now: Position) => Position) => {
      const timer = setTimeout(() => setPosition(next), ms / speed);
      return () => clearTimeout(timer);
    };
    const running = acted ? beatMs(frame.beats[beats - 1]) : 0;
    if (beats < frame.beats.length) return after(running, (now) => ({ ...now, beats: now.beats + 1 }));
    if (playing) return after(running + readingMs(frame), () => at(index + 1, true, true));
  }, [frames, index, beats, acted, playing, speed]);

  return {
    index,
    beats,
    acted,
    playing,
    show: (index, acted) => setPosition(at(index, acted, false)),
    toggle() {
      if (playing) setPosition((now) => ({ ...now, playing: false }));
      else if (index === last) setPosition(at(0, false, true));
      else if (beats < (frames[index]?.beats.length ?? 0)) setPosition((now) => ({ ...now, playing: true }));
      else setPosition(at(index + 1, true, true));
    },
  };
}
