// What outlives a reload: the game in the address, and the games of all modes in the tab's storage.

import { whenChanged } from "./dom.js";

const isFramed = window.top !== window;
// Reloading an article sends its frames back to the addresses that it gives them.
const key = `juniper-green ${location.pathname}${isFramed ? location.hash : ""}`;

/** @returns {{ link: string, parked: string[] }} */
export function recall() {
  const link = location.hash.slice(1);
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "");
    return { link: isFramed ? kept.link : link, parked: kept.parked };
  } catch {
    // Nothing is kept yet, or a sandbox forbids it.
    return { link, parked: [] };
  }
}

export const remember = whenChanged((/** @type {{ link: string, parked: string[] }} */ games) => {
  try {
    history.replaceState(null, "", `#${games.link}`);
    sessionStorage.setItem(key, JSON.stringify(games));
  } catch {
    // A sandbox may forbid either. The game goes on without them.
  }
});
