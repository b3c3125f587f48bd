import { randomUUID } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import { ChatPage } from "./ChatPage.ts";
import { KeptPage } from "./KeptPage.ts";
import { type ScriptedModel, startScriptedModel } from "./scriptedModel.ts";
import { TestHost } from "./TestHost.ts";

export { expect };

interface TestFixtures {
  /** Shared by a file's tests. One that changes its settings uses `ownHost`. */
  host: TestHost;
  /** A file overrides this to have a host that is set up differently. */
  createHost: (model: ScriptedModel) => Promise<TestHost>;
  /** The model is shared, so one test's cues would otherwise answer another's prompts. */
  freshModel: void;
  /** A new bot on the shared host, with `threadId` and `folder`. */
  bot: any;
  /** Bot mode, open on that bot. */
  chat: ChatPage;
  /** Makes a host for this test alone, not yet started. */
  ownHost: (options?: Parameters<typeof TestHost.create>[1]) => Promise<TestHost>;
}

interface WorkerFixtures {
  model: ScriptedModel;
  kept: KeptPage;
  /** The worker's host, and the file that it was started for. */
  running: { file?: string; host?: TestHost };
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  model: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, provide) => {
      const model = await startScriptedModel();
      await provide(model);
      model.close();
    },
    { scope: "worker" },
  ],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  kept: [({}, provide) => provide(new KeptPage()), { scope: "worker" }],
  running: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, provide) => {
      const running: WorkerFixtures["running"] = {};
      await provide(running);
      await running.host?.dispose();
    },
    { scope: "worker" },
  ],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  createHost: ({}, provide) => provide((model) => TestHost.create(model)),
  // Which files a worker gets differs from run to run, so no file may see what another left behind.
  host: async ({ running, model, createHost, kept }, provide, { file }) => {
    if (running.file !== file) {
      await kept.forget(running.host?.url);
      await running.host?.dispose();
      running.host = await createHost(model);
      await running.host.start();
      running.file = file;
    }
    await provide(running.host);
  },
  context: async (
    { browser, kept, locale, timezoneId, colorScheme, viewport, hasTouch, permissions },
    provide,
  ) => {
    await kept.take(browser, { locale, timezoneId, colorScheme, viewport, hasTouch, permissions });
    await provide(kept.context);
    await kept.handBack();
  },
  page: ({ context: _, kept }, provide) => provide(kept.page),
  freshModel: [
    async ({ model }, provide) => {
      model.reset();
      await provide();
    },
    { auto: true },
  ],
  bot: async ({ host }, provide) => {
    await provide(await host.addBot({ name: `Bot ${randomUUID().slice(0, 6)}` }));
  },
  chat: async ({ host, bot, page }, provide) => {
    const crashes: Array<string> = [];
    page.on("pageerror", (error) => crashes.push(error.stack ?? error.message));
    await provide(await new ChatPage(page).open(host.url, bot.id));
    expect(crashes).toEqual([]);
  },
  ownHost: async ({ model, kept }, provide) => {
    const hosts: Array<TestHost> = [];
    await provide(async (options) => {
      hosts.push(await TestHost.create(model, options));
      return hosts.at(-1);
    });
    for (const host of hosts) {
      await kept.forget(host.running?.url);
      await host.dispose();
    }
  },
});
