// Starts the module, and turns each action into a view and each view into the page.

import { board } from "./board.js";
import { controls } from "./controls.js";
import { all, byId, one } from "./dom.js";
import { recall, remember } from "./memory.js";
import { panels } from "./panels.js";
import { share } from "./share.js";
import { thinker } from "./thinker.js";

const packed = Uint8Array.from(atob(byId("module").textContent ?? ""), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
const module = await new Response(unpacked).arrayBuffer();
await wasm_bindgen({ module_or_path: module });

const setup = byId("setup").dataset.setup ?? "";
const models = all(".model", HTMLElement).map((model) => model.textContent ?? "");
const session = new wasm_bindgen.Session(setup);
/** @type {Say} */
const say = (id) => session.say(id);
const parts = [controls(act, say), board(act), panels(act, say), share(say), thinker({ module, setup, models }, act)];
let timer = 0;
/** @type {string[]} */
let parked = [];

/** @type {Act} */
function act(action) {
  /** @type {View} */
  const view = JSON.parse(session.respond(JSON.stringify(action)));
  for (const draw of parts) draw(view);
  parked = view.parked;
  remember({ link: view.link, parked });
  clearTimeout(timer);
  if (view.wait !== null) timer = setTimeout(act, view.wait, { do: "waited" });
  one("main", HTMLElement).dataset.busy = String(view.job !== null || view.wait !== null);
}

addEventListener("hashchange", () => act({ do: "open", link: location.hash.slice(1), parked }));
one("main", HTMLElement).hidden = false;
act({ do: "open", ...recall() });
byId("unready").remove();
