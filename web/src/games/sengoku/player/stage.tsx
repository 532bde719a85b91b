import { useMemo } from "preact/hooks";
import { t, useImage } from "../../kit";
import type { Pose, Scenes } from "../types.gen";
import { Flourishes, Traces, Tracks } from "./effects";
import { closeUp, isTrampled, type Moment, momentAt, WHOLE_FIELD } from "./moment";
import { beatMs, type Playback } from "./playback";

interface Props {
  scenes: Scenes;
  playback: Playback;
  speed: number;
  /** Follow the action from near by. */
  near: boolean;
}

/** The field at one beat of the replay. */
export function Stage({ scenes, playback: { index, beats, acted }, speed, near }: Props) {
  const { width, height, frames } = scenes;
  const [frame, moment] = [frames[index], momentAt(scenes, index, beats)];
  const svg = (index === frames.length - 1 && scenes.ground_after) || scenes.ground_before;
  const ground = useImage(svg);
  const camera = useMemo(() => (near ? closeUp(scenes, index) : WHOLE_FIELD), [scenes, index, near]);
  return (
    <svg
      class={acted ? "sengoku-theatre acted" : "sengoku-theatre"}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={t("sengoku-replay-field")}
      style={{ "--beat": `${beatMs(frame?.beats[beats - 1]) / speed}ms`, "--aspect": width / height }}
    >
      <g class="sengoku-camera" style={{ transform: camera }}>
        <image href={ground} width={width} height={height} />
        <Tracks key={`tracks ${index}`} moment={moment} />
        <g>
          {[...moment.poses.values()]
            .sort((one, other) => one.unit - other.unit)
            .map((pose) => (
              <Counter
                key={pose.unit}
                pose={pose}
                look={scenes.looks[pose.look] ?? ""}
                moment={moment}
                acting={frame?.actors.includes(pose.unit) ?? false}
              />
            ))}
        </g>
        <Traces key={`traces ${index}`} moment={moment} />
        {acted && <Flourishes key={`${index} ${beats}`} moment={moment} width={width} />}
      </g>
    </svg>
  );
}

function Counter({ pose, look, moment, acting }: { pose: Pose; look: string; moment: Moment; acting: boolean }) {
  const deed = moment.now.find((effect) => "unit" in effect && effect.unit === pose.unit);
  const lunge = deed && "from" in deed ? { x: deed.to.x - deed.from.x, y: deed.to.y - deed.from.y } : { x: 0, y: 0 };
  return (
    <g
      class={`sengoku-glide sengoku-actor${isTrampled(moment, pose) ? " trampled" : ""}`}
      data-unit={pose.unit}
      data-plight={pose.plight}
      style={{ transform: `translate(${pose.at.x}px, ${pose.at.y}px)` }}
    >
      {acting && <circle class="halo" r="41" />}
      <g
        class="body"
        data-deed={deed?.kind === "toll" && deed.change > 0 ? undefined : deed?.kind}
        style={{
          "--turn": `${-(moment.turns.get(pose.unit) ?? 0)}deg`,
          "--lunge": `${lunge.x * 0.26}px ${lunge.y * 0.26}px`,
        }}
        // The server draws a counter from numbers alone, so it is safe as markup.
        dangerouslySetInnerHTML={{ __html: look }}
      />
      {pose.plight === "gone" && <path class="cross" d="M-20-20L20 20M20-20L-20 20" />}
    </g>
  );
}
