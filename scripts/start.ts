// `npm start`: real DSH with the plugin installed, in a home of its own.
import { type RunningHost, startHost } from "./launcher/host.ts";
import { installPlugin } from "./launcher/install.ts";
import { announce, launch, onShutdown } from "./launcher/options.ts";

await launch(".dsh-crew", async (options) => {
  let host: RunningHost | undefined = undefined;
  let isStopping = false;
  onShutdown(async () => {
    isStopping = true;
    await host?.stop();
  });

  await installPlugin(options.home, options.plugin);
  host = await startHost({ ...options, onOutput: (text) => process.stderr.write(text) });
  await announce(host.url, options);
  const status = await host.exited;
  if (!isStopping) process.exit(status);
});
