// The built program, run in a temporary folder with none of the settings of whoever runs the tests.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";

/**
 * Whatever closes things at its end: a test, or the benchmark.
 * @typedef {{ after(close: () => unknown): void }} Scope
 */

/**
 * The fields of a report that the tests read.
 * @typedef {object} Report
 * @property {string} mode
 * @property {string} world
 * @property {string} outcome
 * @property {number} ticks
 * @property {number} [wave]
 * @property {string} hash
 * @property {boolean} ranked
 * @property {number} score
 * @property {number} kills
 * @property {number} [points]
 * @property {{ x: number, y: number, bombs: number } | null} hero
 * @property {{ kind: string }[]} enemies
 */

/** @typedef {{ width: number, height: number, pixels: Buffer }} Picture */

export const ROOT = resolve(import.meta.dirname, "../../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const WEB = resolve(process.env.EAGLEKEEP_WEB ?? join(TARGET, "web"));

const execute = promisify(execFile);

/** @param {...string} names The names that a program has on different systems. */
export function findProgram(...names) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const program = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!program) {
    throw new Error(`${names[0]} is not on the path; scripts/test-web installs it`);
  }
  return program;
}

/**
 * A replay's inputs, like `30u 1uz 8`.
 * @param {Uint8Array} replay
 * @returns {string}
 */
export function buttonsOf(replay) {
  return JSON.parse(gunzipSync(replay).toString()).inputs.buttons;
}

/**
 * It is text, because a seed has more bits than a JavaScript number.
 * @param {Uint8Array} replay
 */
export function seedOf(replay) {
  return /"seed": *"?(\d+)/.exec(gunzipSync(replay).toString())?.[1];
}

export class Desktop {
  /** @param {Scope} scope */
  constructor(scope, profile = "debug") {
    this.scope = scope;
    this.program = resolve(process.env.EAGLEKEEP ?? join(TARGET, profile, "eaglekeep"));
    this.folder = mkdtempSync(join(tmpdir(), "eaglekeep-"));
    /** @type {import("node:child_process").ChildProcess[]} */
    this.children = [];
    /** @type {{ cwd: string, env: NodeJS.ProcessEnv }} */
    this.options = {
      cwd: this.folder,
      env: { PATH: process.env.PATH, HOME: this.folder, XDG_RUNTIME_DIR: this.folder },
    };
    scope.after(async () => {
      await Promise.all(this.children.map(stop));
      rmSync(this.folder, { recursive: true, maxRetries: 10 });
    });
  }

  /**
   * Writes a file, and returns its path.
   * @param {string} name
   * @param {string | Uint8Array} contents
   */
  write(name, contents) {
    writeFileSync(join(this.folder, name), contents);
    return join(this.folder, name);
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name));
  }

  /**
   * Starts a program, which is stopped when the scope ends.
   * @param {string} program
   * @param {string[]} args
   */
  start(program, args) {
    const child = spawn(program, args, { ...this.options, stdio: ["ignore", "pipe", "ignore"] });
    this.children.push(child);
    return child;
  }

  /**
   * Runs the game to its end, and returns the JSON that it printed.
   * @param {string} line The arguments, separated by spaces.
   */
  async json(line) {
    const args = [...line.split(" "), "--json"];
    const { stdout } = await execute(this.program, args, { ...this.options, maxBuffer: Infinity });
    return JSON.parse(stdout);
  }

  /**
   * @param {Uint8Array} replay
   * @returns {Promise<Report>}
   */
  verify(replay) {
    this.write("verified.replay", replay);
    return this.json("replay verified.replay --verify");
  }

  /**
   * Plays a key script.
   * @param {string} line The mode and its flags.
   * @param {string} keys
   * @returns {Promise<{ report: Report, replay: Buffer }>}
   */
  async play(line, keys) {
    this.write("run.keys", keys);
    const report = await this.json(`run ${line} --keys run.keys --record run.replay`);
    return { report, replay: this.read("run.replay") };
  }

  /** Returns the name of a private X server, which it starts the first time. */
  async display() {
    const flags = "-displayfd 1 -nolisten tcp -noreset -screen 0 1280x900x24".split(" ");
    this.options.env.DISPLAY ??= `:${await firstLine(this.start("Xvfb", flags))}`;
    return this.options.env.DISPLAY;
  }

  /**
   * Plays a key script, and draws its last frame with the desktop's renderer.
   * @param {string} line The mode and its flags.
   * @param {string} keys
   * @returns {Promise<{ report: Report, picture: Picture }>}
   */
  async screenshot(line, keys) {
    await this.display();
    const { report } = await this.play(`${line} --screenshot frame.png`, keys);
    await execute("convert", ["frame.png", "-depth", "8", "rgba:frame.rgba"], this.options);
    const png = this.read("frame.png");
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    return { report, picture: { width, height, pixels: this.read("frame.rgba") } };
  }

  /**
   * Starts a leaderboard with an empty database, and returns its address, which ends in a slash.
   * @param {string[]} flags
   */
  async serve(flags = ["--web", WEB]) {
    const server = this.start(this.program, ["serve", "--listen", "127.0.0.1:0", ...flags]);
    return `${(await firstLine(server)).replace("Listening on ", "")}/`;
  }

  /**
   * @param {string} site
   * @param {Uint8Array} replay
   * @param {string} name
   * @returns {Promise<{ board: string, replay: string }>}
   */
  submit(site, replay, name) {
    this.write("submitted.replay", replay);
    return this.json(`submit submitted.replay --name ${name} --server ${site}`);
  }
}

/** @param {import("node:child_process").ChildProcessByStdio<null, import("node:stream").Readable, null>} child */
async function firstLine(child) {
  await once(child, "spawn");
  for await (const line of createInterface({ input: child.stdout })) {
    return line;
  }
  throw new Error(`${child.spawnargs.join(" ")} ended before it was ready`);
}

/** @param {import("node:child_process").ChildProcess} child */
async function stop(child) {
  if (child.kill()) {
    await once(child, "exit");
  }
}
