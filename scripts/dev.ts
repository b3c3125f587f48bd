// `npm run dev`: like `npm start`, but rebuilds and restarts whenever a source file changes.
import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./launcher/dsh.ts";
import { type RunningHost, startHost } from "./launcher/host.ts";
import { installPlugin } from "./launcher/install.ts";
import { announce, launch, onShutdown } from "./launcher/options.ts";

const watched = ["domain", "services", "rpc", "host-plugin", "web"];

/** An editor's save is often several writes. */
const settleMillis = 200;

const build = (): boolean =>
  spawnSync(process.execPath, [join(root, "scripts", "build.js")], { stdio: "inherit" }).status ===
  0;

await launch(async (options) => {
  const home = options.home || join(homedir(), ".dsh-crew-dev");
  let host: RunningHost | undefined;
  onShutdown(async () => host?.stop());

  const restart = async (): Promise<RunningHost> => {
    const port = host ? Number(new URL(host.url).port) : options.port;
    await host?.stop();
    await installPlugin(home);
    host = await startHost({
      ...options,
      home,
      port,
      onOutput: (text) => process.stderr.write(text),
    });
    return host;
  };
  await announce((await restart()).url, options);

  let changed = Promise.withResolvers<void>();
  for (const name of watched) {
    watch(join(root, "packages", name, "src"), { recursive: true }, () => changed.resolve());
  }
  while (true) {
    await changed.promise;
    await sleep(settleMillis);
    changed = Promise.withResolvers();
    if (!build()) continue;
    await restart().then(
      () => console.log("Rebuilt and restarted. Reload the page to see changes to it."),
      (error: unknown) => console.error(error),
    );
  }
});
