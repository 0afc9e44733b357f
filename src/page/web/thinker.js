// Hands jobs to a worker, one at a time.

import { byId } from "./dom.js";

/**
 * @param {Equipment} equipment
 * @param {Act} act
 * @returns {Draw}
 */
export function thinker(equipment, act) {
  const scripts = ["glue", "worker"].map((id) => byId(id).textContent ?? "");
  const address = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  /** @type {Worker | null} */
  let worker = null;
  /** @type {string | null} */
  let running = null;
  const dismiss = () => {
    worker?.terminate();
    worker = running = null;
  };
  return ({ job }) => {
    if (job === running) return;
    // WebAssembly cannot be interrupted in any other way.
    if (running) dismiss();
    if (!job) return;
    if (!worker) {
      worker = new Worker(address);
      worker.postMessage(equipment);
    }
    worker.onmessage = ({ data }) => {
      running = null;
      act({ do: "done", job, outcome: data });
    };
    worker.onerror = (event) => {
      event.preventDefault();
      dismiss();
      act({ do: "failed", job, cause: event.message ?? event.type });
    };
    running = job;
    worker.postMessage(job);
  };
}
