import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";

export interface LaunchOptions {
  readonly home: string | undefined;
  readonly port: number | undefined;
  readonly open: boolean;
  readonly plugin: string | undefined;
}

const usage = "Options: --home DIR, --port N, --no-open, --plugin TARBALL_OR_GIT_URL";

const parse = (): LaunchOptions => {
  const { values } = parseArgs({
    allowNegative: true,
    options: {
      home: { type: "string" },
      port: { type: "string" },
      open: { type: "boolean", default: true },
      plugin: { type: "string" },
    },
  });
  const port = values.port === undefined ? undefined : Number(values.port);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port <= 65_535)) {
    throw new Error("--port takes a number from 0 to 65535.");
  }
  // npm runs scripts from the project's root, but paths are meant from where the user stands.
  process.chdir(process.env.INIT_CWD ?? ".");
  return {
    home: values.home && resolve(values.home),
    port,
    open: values.open,
    plugin: values.plugin,
  };
};

const fail = (status: number, ...lines: ReadonlyArray<unknown>): never => {
  for (const line of lines) console.error(line instanceof Error ? line.message : line);
  process.exit(status);
};

/** Runs a launcher script: reads its options, and turns any failure into a message and a status. */
export const launch = async (main: (options: LaunchOptions) => Promise<void>): Promise<void> => {
  const options = await Promise.try(parse).catch((error) => fail(2, error, usage));
  await main(options).catch((error: unknown) => fail(1, error));
};

export const announce = async (hostUrl: string, options: LaunchOptions): Promise<void> => {
  const url = `${hostUrl}/#crew`;
  console.log(`dsh-crew ready: ${url}`);
  if (options.open) await open(url).catch(() => console.error("Open that address in a browser."));
};

/** Runs `stop` and then exits, when told to end or when whoever started us is gone. */
export const onShutdown = (stop: () => Promise<void>): void => {
  const shutDown = (): void => void stop().finally(() => process.exit(0));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, shutDown);
  // npm passes a signal only to the shell between it and us, and some shells just die of it.
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && shutDown(), 250).unref();
};
