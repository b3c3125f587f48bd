import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnDsh } from "./dsh.ts";
import { applyModelFromEnv } from "./model.ts";

export interface HostOptions {
  readonly home: string;
  /** 0 picks a free one. Without it, DSH's usual port. */
  readonly port?: number | undefined;
  readonly env?: NodeJS.ProcessEnv;
  /** The path whose answer means that the host is up. By default, one of the plugin's own. */
  readonly readyPath?: string;
  readonly onOutput?: (text: string) => void;
}

export interface RunningHost {
  readonly url: string;
  readonly pid: number;
  /** Gives the exit status. */
  readonly exited: Promise<number>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const manyTabsPatch = join(import.meta.dirname, "many-tabs.patch.yml");
const bootTimeoutMillis = 120_000;
const stopTimeoutMillis = 10_000;

const answers = (url: string): Promise<boolean> =>
  fetch(url, { method: "HEAD" }).then(
    (response) => response.ok,
    () => false,
  );

/** Starts real DSH on `home`, and returns once it answers. It never outlives this process's exit. */
export const startHost = async (options: HostOptions): Promise<RunningHost> => {
  const { home, port, env = process.env, readyPath = "/api/crew/web/main.js" } = options;
  const model = await applyModelFromEnv(home, env);
  const portArgs = port === undefined ? [] : ["--port", String(port)];
  const child = spawnDsh(
    home,
    ["web", "--patch", manyTabsPatch, ...model.args, "--no-open", ...portArgs],
    {
      env: { ...env, ...model.env },
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  const killWithUs = (): void => void child.kill();
  process.once("exit", killWithUs);
  const exited = once(child, "exit").then(() => {
    process.off("exit", killWithUs);
    return child.exitCode ?? 1;
  });

  let output = "";
  let isBooting = true;
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => {
      if (isBooting) output += text;
      options.onOutput?.(text);
    });
  }

  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<void> => {
    child.kill(signal);
    const timer = setTimeout(() => child.kill("SIGKILL"), stopTimeoutMillis);
    await exited;
    clearTimeout(timer);
  };

  // DSH can print its address and still exit over a plugin, so only an answer counts.
  const deadline = Date.now() + bootTimeoutMillis;
  while (child.exitCode === null && child.signalCode === null && Date.now() < deadline) {
    const url = /dsh web: (http:\/\/[\w.]+:\d+)/.exec(output)?.[1];
    if (url && (await answers(url + readyPath))) {
      isBooting = false;
      return { url, pid: child.pid ?? 0, exited, stop };
    }
    await sleep(10);
  }
  await stop();
  const isPortTaken = output.includes("EADDRINUSE");
  throw new Error(
    isPortTaken
      ? "That port is in use. Choose another with: npm start -- --port N"
      : `DSH did not start:\n${output}`,
  );
};
