import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ScriptedModel } from "./scriptedModel.ts";
import { scriptedSettings, TestHost } from "./TestHost.ts";

const browserServer = {
  id: "mcp-playwright",
  name: "@deepseek-ai/dsh-mcp-client",
  config: {
    serverName: "playwright",
    transport: "stdio",
    command: process.execPath,
    args: [fileURLToPath(import.meta.resolve("./browserMcp.ts"))],
  },
};

/** A host with a browser's MCP tools, and a model `small` whose context fills quickly. */
export const createColleagueHost = async (model: ScriptedModel) => {
  const settings = scriptedSettings(model);
  settings["llm-pi-ai"].providers.scripted.models.push({ id: "small", contextWindow: 20_000 });
  const host = await TestHost.create(model, { settings });
  const row = `- ${JSON.stringify({ insert: [browserServer] })}\n`;
  await appendFile(join(host.home, "cordis.patch.yml"), row);
  return host;
};
