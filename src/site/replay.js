// What a script adds to the replay: an address for each move, keys that work anywhere, and a list that follows.
"use strict";

/** @param {HTMLElement} replay */
function enhance(replay) {
  const stages = [.../** @type {NodeListOf<HTMLInputElement>} */ (replay.querySelectorAll("[name=step]"))];
  const flip = /** @type {HTMLInputElement} */ (replay.querySelector("#flip"));
  const list = /** @type {HTMLElement} */ (replay.querySelector(".moves"));
  const last = stages.length - 1;
  const present = () => stages.findIndex(stage => stage.checked);

  /** Where each key leads, in the order of the buttons. @type {Map<string, () => number>} */
  const targets = new Map([
    ["Home", () => 0],
    ["ArrowLeft", () => Math.max(present() - 1, 0)],
    ["ArrowRight", () => Math.min(present() + 1, last)],
    ["End", () => last],
  ]);

  /** Each stage has buttons of its own, which would lose the focus at every step. One row replaces them all. */
  function replaceButtons() {
    const rows = replay.querySelectorAll(".buttons");
    const actions = [...[...targets.values()].map(target => () => go(target())), () => flip.click()];
    const row = document.createElement("div");
    row.className = "buttons";
    actions.forEach((action, place) => {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = rows[0].children[place].textContent;
      button.addEventListener("click", action);
    });
    rows.forEach(old => old.remove());
    flip.hidden = true;
    // A stage's section lies over the whole replay, and the buttons over that.
    row.style.zIndex = "1";
    replay.prepend(row);
    return row.children;
  }
  const buttons = replaceButtons();

  function follow() {
    [...targets.values()].forEach((target, place) => buttons[place].setAttribute("aria-disabled", String(target() === present())));
    const label = stages[present()].labels?.[0];
    const offset = label ? label.getBoundingClientRect().top - list.getBoundingClientRect().top : -list.scrollTop;
    list.scrollTop += offset - (list.clientHeight - (label?.offsetHeight ?? 0)) / 2;
  }

  /** @param {number} stage */
  function go(stage) {
    const hadFocus = document.activeElement === stages[present()];
    stages[stage].checked = true;
    if (hadFocus) stages[stage].focus();
    follow();
    history.replaceState(null, "", `#${stage}`);
  }

  function readAddress() {
    const named = /^#\d+$/.test(location.hash) ? stages[Number(location.hash.slice(1))] : undefined;
    if (named) named.checked = true;
    follow();
  }

  stages.forEach((stage, index) => stage.addEventListener("change", () => go(index)));
  addEventListener("hashchange", readAddress);
  addEventListener("keydown", event => {
    const target = targets.get(event.key);
    if (!target || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(target());
  });
  readAddress();
}

document.querySelectorAll(".replay").forEach(replay => enhance(/** @type {HTMLElement} */ (replay)));
