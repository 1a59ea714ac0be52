// What the functions that the tests hand to a page find there.

interface Window {
  eaglekeep: {
    report(): import("./desktop.js").Report;
    replay(): Uint8Array;
    screenshot(): { width: number; height: number; pixels: Uint8Array };
  };
  axe: typeof import("axe-core");
}
