// What is drawn over the field: traces that last through a frame, and flourishes that last one beat.

import { t } from "../../kit";
import { at } from "../geometry";
import type { Centre, Effect } from "../types.gen";
import type { Moment } from "./moment";

/** Lays the x axis from one point to another, and gives the distance. */
function along(from: Centre, to: Centre) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return { transform: `${at(from)} rotate(${(Math.atan2(y, x) * 180) / Math.PI})`, length: Math.hypot(x, y) };
}

function between(from: Centre, to: Centre): Centre {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

function livery({ poses }: Moment, unit: number): string {
  return poses.get(unit)?.west ? "west" : "east";
}

/** Under the counters: the way that each came. */
export function Tracks({ moment }: { moment: Moment }) {
  return (
    <g>
      {moment.past.map(
        (effect, index) =>
          effect.kind === "step" && (
            <g key={index} class={`sengoku-track ${livery(moment, effect.unit)} ${effect.gait}`}>
              <circle cx={effect.from.x} cy={effect.from.y} r="7" />
              <path d={`M${effect.from.x} ${effect.from.y}L${effect.to.x} ${effect.to.y}`} />
            </g>
          ),
      )}
    </g>
  );
}

/** Over the counters, so that a still frame tells who shot, who fought and what it cost. */
export function Traces({ moment }: { moment: Moment }) {
  const tolls = new Map<number, number>();
  for (const effect of moment.past) {
    if (effect.kind === "toll") tolls.set(effect.unit, (tolls.get(effect.unit) ?? 0) + effect.change);
  }
  return (
    <g>
      {moment.past.map((effect, index) => (
        <Trace key={index} effect={effect} />
      ))}
      {[...tolls].map(([unit, change]) => {
        const pose = moment.poses.get(unit);
        // The winner may stand where a fallen unit did, so their tags keep to opposite corners.
        const gone = pose?.plight === "gone";
        const [aside, half] = gone ? [-32, 32] : [22, 21];
        return (
          pose && (
            <g
              key={`toll ${unit}`}
              class="sengoku-glide"
              style={{ transform: `translate(${pose.at.x + aside}px, ${pose.at.y - 30}px)` }}
            >
              <g key={change} class={`sengoku-toll ${livery(moment, unit)}`}>
                <rect x={-half} y="-14" width={2 * half} height="28" rx="14" />
                <text y="7.5">
                  {gone && "✕"}
                  {change > 0 ? `+${change}` : `−${-change}`}
                </text>
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}

function Trace({ effect }: { effect: Effect }) {
  if (effect.kind === "shot") {
    const { transform, length } = along(effect.from, effect.to);
    const tip = length - 24;
    return (
      <g class="sengoku-flight" transform={transform}>
        <path class="arc" d={`M24 -10Q${length / 2} -34 ${tip} -10`} />
        <path d="M2 0l-15-7v14z" transform={`translate(${tip} -10) rotate(30)`} />
      </g>
    );
  }
  if (effect.kind !== "charge") return null;
  return (
    <g transform={at(between(effect.from, effect.to))}>
      <g class="sengoku-swords">
        <circle r="15" />
        <path d="M-8-8L8 8M8-8L-8 8M2 8l6-6M-2 8l-6-6" />
      </g>
    </g>
  );
}

const ARROWS = [0, -12, 11, -5, 19, -20, 5];

export function Flourishes({ moment, width }: { moment: Moment; width: number }) {
  return (
    <g>
      {moment.now.map((effect, index) => {
        if (effect.kind === "shot") {
          const { transform, length } = along(effect.from, effect.to);
          return (
            <g key={index} transform={transform}>
              {ARROWS.slice(0, effect.massed ? 7 : 3).map((aside, order) => (
                <g key={aside} transform={`translate(0 ${aside})`}>
                  <path
                    class="sengoku-shaft"
                    d="M-26 0H0m-7-4l7 4-7 4M-29-4l4 4-4 4"
                    style={{ "--reach": `${length}px`, "--order": order }}
                  />
                </g>
              ))}
            </g>
          );
        }
        if (effect.kind === "blow") {
          return (
            <g key={index} transform={at(between(effect.from, effect.to))}>
              <path
                class="sengoku-spark"
                d="M0-34L7-12 28-22 15-3 35 8 12 10 14 33-1 14-20 29-13 6-35-3-12-9-18-28-4-14Z"
              />
            </g>
          );
        }
        const spot = effect.kind === "news" && moment.poses.get(effect.unit)?.at;
        return (
          spot && (
            <g
              key={index}
              transform={at({ x: Math.min(width - 110, Math.max(110, spot.x)), y: Math.max(70, spot.y - 30) })}
            >
              <text class="sengoku-news">{t(`sengoku-news-${effect.news}`)}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
