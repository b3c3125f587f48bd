import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseDocument } from "yaml";

const provider = "crew-env";

export interface ModelSetup {
  /** Extra arguments and environment for `dsh web`. */
  readonly args: ReadonlyArray<string>;
  readonly env: NodeJS.ProcessEnv;
}

const editSettings = async (home: string, url?: string, model?: string): Promise<void> => {
  const file = join(home, "settings.yaml");
  const before = existsSync(file) ? await readFile(file, "utf8") : "";
  const settings = parseDocument(before);
  const providerPath = ["llm-pi-ai", "providers", provider];
  if (url) {
    settings.setIn(providerPath, {
      displayName: "CREW_MODEL_URL",
      api: "openai-completions",
      baseURL: url,
      apiKeyEnv: "CREW_MODEL_KEY",
      models: [{ id: model }],
    });
    settings.set("agent-default-model", { provider, model });
  } else {
    if (!settings.hasIn(providerPath)) return;
    settings.deleteIn(providerPath);
    const isDefault = settings.getIn(["agent-default-model", "provider"]) === provider;
    if (isDefault) settings.delete("agent-default-model");
  }
  await writeFile(file, settings.toString(), { mode: 0o600 });
};

/**
 * Makes the model named by `CREW_MODEL_URL` and `CREW_MODEL` the default, and switches DeepSeek's
 * own services off. Without those variables it takes back what an earlier start set.
 */
export const applyModelFromEnv = async (
  home: string,
  env: NodeJS.ProcessEnv,
): Promise<ModelSetup> => {
  const { CREW_MODEL_URL: url, CREW_MODEL: model, CREW_MODEL_KEY: key } = env;
  if (Boolean(url) !== Boolean(model)) throw new Error("Set both CREW_MODEL_URL and CREW_MODEL.");
  if (url && !/^https?:\/\//.test(url)) {
    throw new Error("CREW_MODEL_URL must be an address such as http://localhost:11434/v1.");
  }
  await editSettings(home, url, model);
  if (!url) return { args: [], env: {} };
  return {
    args: ["--patch", join(import.meta.dirname, "no-deepseek.patch.yml")],
    // The host's client insists on some key, even for a local server that ignores it.
    env: { CREW_MODEL_KEY: key || "none" },
  };
};
