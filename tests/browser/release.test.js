// The release archive, unpacked and served as the manual says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { sharedBrowser } from "./support/chromium.js";
import { Desktop, ROOT, WEB } from "./support/desktop.js";

const openTab = sharedBrowser();

test("the archive's server finds the browser game with no flag, and it plays", async (t) => {
  const desktop = new Desktop(t);
  const env = { ...process.env, CARGO_TARGET_DIR: desktop.folder, EAGLEKEEP: desktop.program, EAGLEKEEP_WEB: WEB };
  const archive = execFileSync(join(ROOT, "scripts/release"), { env, encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", archive, "--strip-components", "1", "-C", desktop.folder]);
  desktop.program = join(desktop.folder, "bin/eaglekeep");

  const tab = await openTab(t);
  await tab.page.goto(await desktop.serve([]));
  await tab.page.getByRole("main").getByRole("link", { name: "Play" }).first().click();
  await tab.world("menu");
  await tab.press("Enter");
  const { mode } = await tab.world("playing");
  assert.equal(mode, "dungeon");
});
