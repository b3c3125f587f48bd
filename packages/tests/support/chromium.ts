import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const onPath = (name) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));

const find = () =>
  [
    ...["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map(onPath),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find((file) => file && existsSync(file));

const install = () => {
  const canUseApt = process.getuid?.() === 0 && onPath("apt-get");
  const commands = [
    ...(canUseApt ? ["apt-get update && apt-get install -y --no-install-recommends chromium"] : []),
    "playwright install chromium --no-shell",
  ];
  for (const command of commands) {
    console.error(`No Chromium found. Trying: ${command}`);
    try {
      execSync(command, {
        stdio: ["ignore", "ignore", "inherit"],
        env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
      });
    } catch (error) {
      console.error(error.message);
    }
    if (find()) return find();
  }
  throw new Error("Browser tests need Chromium or Chrome. Install one, or set CHROME_PATH.");
};

/** Launch options for an installed Chromium or Chrome. If there is none, it installs one. */
export const chromiumOptions = () => ({
  executablePath: process.env.CHROME_PATH ?? find() ?? install(),
  // Nothing but loopback can be reached, whatever a page or the browser itself tries.
  args: [
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ],
});
