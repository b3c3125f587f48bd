import type { ToolDefinition } from "@deepseek-ai/dsh-tools";
import type { ToolSpec } from "@dsh-crew/services";
import type { Family } from "./Families.ts";
import { type Host, service } from "./host.ts";
import { toHostTool } from "./toHostTool.ts";

/** Prompt sections about DSH's own page and source code, which would mislead a bot. */
const hostPreamble = [
  "harness:identity",
  "harness:source",
  "app:web-surface",
  "ui:deliverable-file-references",
];

const toBotTool = (tool: ToolSpec, family: Family): ToolDefinition =>
  toHostTool(tool, async (input, signal) => {
    const { turn } = family;
    if (!turn) throw new Error("The turn has ended.");
    return turn.run(turn.request.callTool(tool.name, input), signal);
  });

/** Makes a new agent a bot: the host's standard tools, with our prompt and our tools on top. */
export const setUpAgent = async (
  host: Host,
  agentContext: Host,
  family: Family,
  tools: ReadonlyArray<ToolSpec>,
): Promise<void> => {
  await service(host, "agentPresets").mount(agentContext, "standard");

  const prompt = service(agentContext, "systemPrompt");
  for (const name of hostPreamble) prompt.section({ name, order: 0, text: "" });
  // Section text is a template and a variable's value is not, so the user's words go in a variable.
  prompt.section({ name: "deployment:persona", order: 0, text: "{{crew_persona}}" });
  prompt.variable("crew_persona", () => family.turn?.request.persona ?? "");
  // The tier, not the host's sandbox and approval policy, decides what a bot may do.
  prompt.context({
    name: "sandbox:policy",
    order: 110,
    text: () => family.turn?.request.tierNote ?? "",
  });
  prompt.context({ name: "approval:policy", order: 115, text: "" });

  for (const tool of tools) service(agentContext, "tools").register(toBotTool(tool, family));
};
