import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, Cited, type PlayerProps, prefersStillness, Screen, t } from "../kit";
import { Dice } from "./dice";
import { Field } from "./field";
import { Watching } from "./planner";
import type { Board, Scenes } from "./types.gen";

const BEAT_MS = 2400;

export function Player({ scenes, lead, entry, setEntry }: PlayerProps<Scenes>) {
  const { beats } = scenes;
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(() => !prefersStillness());
  const [beat, last] = [beats[at], beats.length - 1];
  const running = playing && at < last;
  const show = (step: number) => {
    setAt(step);
    setEntry(beats[step]?.entry ?? null);
  };
  const turnTo = (step: number) => {
    setPlaying(false);
    show(step);
  };
  const toggle = () => {
    if (at === last) show(0);
    setPlaying(!running);
  };

  useEffect(() => {
    const timer = running ? setTimeout(() => show(at + 1), BEAT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, at]);
  // The reader has pressed a number in the report.
  useLayoutEffect(() => {
    const step = beats.findIndex((one) => one.entry === entry);
    if (entry === null || step < 0 || step === at) return;
    turnTo(step);
  }, [entry]);
  // A phone may not have room for both armies.
  useLayoutEffect(() => {
    document.querySelector(`[data-unit="${beat?.actor}"]`)?.scrollIntoView({ block: "nearest" });
  }, [at]);
  if (!beat) return <Watching board={scenes.before}>{lead}</Watching>;

  const { actor, targets, roll } = beat;
  const struck = targets[0] ?? actor;
  const transport = (
    <div class="transport">
      <Button repeats icon="left" label={t("ring-step-back")} disabled={at === 0} onClick={() => turnTo(at - 1)} />
      <Button icon={running ? "pause" : "play"} label={t(running ? "ring-pause" : "ring-play")} onClick={toggle} />
      <Button repeats icon="right" label={t("ring-step-on")} disabled={at === last} onClick={() => turnTo(at + 1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("ring-step")}
        aria-valuetext={`${at + 1}/${beats.length}`}
        onInput={(event) => turnTo(Number(event.currentTarget.value))}
      />
      <small>
        {at + 1}/{beats.length}
      </small>
    </div>
  );
  const field = (
    <Field
      board={boardAfter(scenes, at)}
      selected={actor}
      targets={roll?.passed === false ? [] : targets}
      aims={actor ? targets.map((to) => ({ from: actor, to })) : []}
      note={(id) => id === struck && roll && <span class="ring-flash">{roll.result}</span>}
    />
  );
  return (
    <Screen class="ring-player" board={field} hint={transport}>
      {(at === last || (at === 0 && !running)) && lead}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long step */}
      <div class="card caption ring-beat" tabIndex={0} aria-live={running ? "off" : "polite"}>
        <h3>{beat.heading}</h3>
        {roll && <Dice key={at} roll={roll} />}
        {beat.verdict && (
          <p class="ring-verdict">
            <Cited text={beat.verdict} />
          </p>
        )}
        {beat.lines.map((line, index) => (
          <p key={index}>
            <Cited text={line} />
          </p>
        ))}
      </div>
    </Screen>
  );
}

function boardAfter({ before, beats }: Scenes, step: number): Board {
  const changes = beats.slice(0, step + 1).flatMap((beat) => beat.changes);
  const troops = new Map([...before.troops, ...changes].map((troop) => [troop.id, troop]));
  return { ...before, troops: [...troops.values()], hosts: beats[step]?.hosts ?? before.hosts };
}
