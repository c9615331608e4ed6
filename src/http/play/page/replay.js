// The replay bar: step, play and pause buttons, and a slider over the game's log.

/** @import { Playhead } from "./playhead.js" */
import { announce } from "./alerts.js";
import { html, setAttributes, setChildren, svg } from "./dom.js";
import { t } from "./i18n.js";

const ICONS = {
  back: "M6 6h2v12H6zM19 6v12l-9-6z",
  forward: "M16 6h2v12h-2zM5 6v12l9-6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
};

/** @param {Playhead} playhead */
export function replayBar(playhead) {
  const { store } = playhead;
  /** @param {number} by */
  const step = (by) => {
    playhead.seek(playhead.seq + by);
    announce(store.log[playhead.seq].text);
  };
  const toggle = () => {
    if (playhead.mode === "replaying") playhead.seek(playhead.seq);
    else playhead.seek(playhead.mode === "live" ? 0 : playhead.seq, "replaying");
  };
  const [back, play, forward] = [() => step(-1), toggle, () => step(1)].map((click) =>
    html("button", { type: "button", class: "icon", click }),
  );
  const slider = html("input", { type: "range", min: 0, "aria-label": t("replay-position") });
  slider.addEventListener("input", () => playhead.seek(slider.valueAsNumber));
  const count = html("span", { class: "note", "aria-hidden": "true" });

  playhead.addEventListener("change", () => {
    const { seq, mode } = playhead;
    setAttributes(slider, { max: store.lastSeq, "aria-valuetext": `${seq}. ${store.log[seq].text}` });
    slider.valueAsNumber = seq;
    count.textContent = `${seq} / ${store.lastSeq}`;
    showIcon(play, mode === "replaying" ? "pause" : "play");
  });
  const buttons = [showIcon(back, "back"), play, showIcon(forward, "forward")];
  return html("section", { class: "replay", "aria-label": t("replay") }, ...buttons, slider, count);
}

/** @param {HTMLElement} button @param {keyof ICONS} name */
function showIcon(button, name) {
  const title = t(`replay-${name}`);
  if (button.title === title) return button;
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
  return setChildren(setAttributes(button, { title, "aria-label": title }), icon);
}
