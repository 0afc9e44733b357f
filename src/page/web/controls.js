// Menus, switches, buttons and forms.

import { all, byId, one, whenChanged, write, writeParagraphs } from "./dom.js";

/**
 * @param {Act} act
 * @param {Say} say
 * @returns {Draw}
 */
export function controls(act, say) {
  const parts = [language, buttons, switches, menus, slider, forms].map((part) => part(act, say));
  return (view) => {
    for (const part of all("[data-if]", HTMLElement)) {
      part.hidden = !view.controls.offered.includes(part.dataset.if ?? "");
    }
    for (const draw of parts) draw(view);
  };
}

/** @type {(act: Act, say: Say) => Draw} */
function language(act, say) {
  const menu = one("#language", HTMLSelectElement);
  menu.addEventListener("change", () => act({ do: "language", language: menu.value }));
  const translate = whenChanged((/** @type {string} */ code) => {
    document.documentElement.lang = menu.value = code;
    for (const part of all("[data-say]", HTMLElement)) write(part, say(part.dataset.say ?? ""));
    for (const part of all("[data-label]", HTMLElement)) part.ariaLabel = say(part.dataset.label ?? "");
  });
  return (view) => translate(view.language);
}

/** @type {(act: Act, say: Say) => Draw} */
function buttons(act, say) {
  const [plain, modes] = ["[data-do]", "[data-mode]"].map((kind) => all(kind, HTMLButtonElement));
  const pause = one("#pause", HTMLButtonElement);
  for (const button of plain) {
    button.addEventListener("click", () => act(/** @type {Action} */ ({ do: button.dataset.do })));
  }
  for (const button of modes) {
    button.addEventListener("click", () => act({ do: "mode", mode: button.dataset.mode ?? "" }));
  }
  return ({ controls }) => {
    // A button that was really disabled would drop the keyboard's focus.
    for (const button of plain) button.ariaDisabled = String(controls.idle.includes(button.dataset.do ?? ""));
    for (const button of modes) button.ariaPressed = String(button.dataset.mode === controls.mode);
    write(pause, say(controls.is_paused ? "web_resume" : "web_pause"));
    pause.onclick = () => act({ do: "pause", on: !controls.is_paused });
  };
}

/** @type {(act: Act) => Draw} */
function switches(act) {
  const boxes = all("[data-aid]", HTMLInputElement);
  for (const box of boxes) {
    box.addEventListener("change", () => act({ do: "show", aid: box.dataset.aid ?? "", on: box.checked }));
  }
  return ({ controls }) => {
    for (const box of boxes) box.checked = controls.aids.includes(box.dataset.aid ?? "");
  };
}

/** @type {(act: Act) => Draw} */
function menus(act) {
  const seat = one("#seat", HTMLSelectElement);
  seat.addEventListener("change", () => act({ do: "seat", seat: seat.value }));
  const drawMenus = all(".menu", HTMLSelectElement).map((select) => playerMenu(select, act));
  return ({ controls }) => {
    seat.value = controls.seat;
    drawMenus.forEach((draw, index) => draw(controls.menus[index]));
    writeParagraphs(byId("descriptions"), controls.descriptions);
  };
}

/**
 * @param {HTMLSelectElement} select
 * @param {Act} act
 */
function playerMenu(select, act) {
  const [label] = select.labels;
  const fill = whenChanged((/** @type {Menu["entries"]} */ entries) =>
    select.replaceChildren(...entries.map(([name, words]) => new Option(words, name))),
  );
  return (/** @type {Menu | undefined} */ menu) => {
    label.hidden = !menu;
    if (!menu) return;
    write(label.children[0], menu.label);
    fill(menu.entries);
    if (select.value !== menu.chosen) select.value = menu.chosen;
    select.onchange = () => act({ do: "player", seat: menu.seat, name: select.value });
  };
}

/** @type {(act: Act) => Draw} */
function slider(act) {
  const input = one("#at", HTMLInputElement);
  input.addEventListener("input", () => act({ do: "look", at: input.valueAsNumber }));
  return ({ controls, moves }) => {
    [input.min, input.max, input.value] = [controls.start, moves.length, controls.at].map(String);
    write(byId("progress"), controls.progress);
  };
}

/** @type {(act: Act) => Draw} */
function forms(act) {
  const card = one("#typed input", HTMLInputElement);
  byId("typed").addEventListener("submit", (event) => {
    event.preventDefault();
    act({ do: "take", card: card.value });
    card.value = "";
  });
  const [cards, below, without] = all("#board-form input", HTMLInputElement);
  const opening = one("#board-form select", HTMLSelectElement);
  byId("board-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const form = { cards: cards.value, opening: opening.value, below: below.value, without: without.value };
    act({ do: "board", form });
  });
  const fill = whenChanged((/** @type {BoardForm} */ form) => {
    [cards.value, opening.value, below.value, without.value] = [form.cards, form.opening, form.below, form.without];
  });
  return (view) => {
    fill(view.controls.form);
    write(byId("board-alert"), view.board_alert);
  };
}
