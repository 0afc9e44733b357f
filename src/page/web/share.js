// The game as a link and as notation, to copy.

import { byId, one, whenChanged, write } from "./dom.js";

/**
 * @param {Say} say
 * @returns {Draw}
 */
export function share(say) {
  const [link, notation] = [one("#link", HTMLInputElement), one("#notation", HTMLTextAreaElement)];
  for (const field of [link, notation]) {
    one(`[data-copy=${field.id}]`, HTMLElement).addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(field.value);
        write(byId("copied"), say("web_copied"));
      } catch {
        // A frame may have no leave to use the clipboard.
        field.select();
        write(byId("copied"), say("web_copy_yourself"));
      }
    });
  }
  const fill = whenChanged((/** @type {string[]} */ [fragment, game]) => {
    link.value = `${location.href.split("#")[0]}#${fragment}`;
    notation.value = game;
    write(byId("copied"), null);
  });
  return (view) => fill([view.link, view.notation]);
}
