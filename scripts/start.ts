// `npm start`: real DSH with the plugin installed, in a home of its own.
import { homedir } from "node:os";
import { join } from "node:path";
import { type RunningHost, startHost } from "./launcher/host.ts";
import { installPlugin } from "./launcher/install.ts";
import { announce, launch, onShutdown } from "./launcher/options.ts";

await launch(async (options) => {
  const home = options.home || join(homedir(), ".dsh-crew");
  let host: RunningHost | undefined = undefined;
  let isStopping = false;
  onShutdown(async () => {
    isStopping = true;
    await host?.stop();
  });

  await installPlugin(home, options.plugin);
  host = await startHost({ ...options, home, onOutput: (text) => process.stderr.write(text) });
  await announce(host.url, options);
  const status = await host.exited;
  if (!isStopping) process.exit(status);
});
