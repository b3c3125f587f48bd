import type { ToolDefinition } from "@deepseek-ai/dsh-tools";
import type { ToolSpec } from "@dsh-crew/services";

export const toHostTool = (
  tool: ToolSpec,
  execute: (input: unknown, signal: AbortSignal) => Promise<string>,
): ToolDefinition => ({
  name: tool.name,
  description: tool.description,
  parameters: tool.jsonSchema,
  output: {
    schema: { type: "string" },
    render: (_input, value) => [{ type: "text", text: value as string }],
  },
  execute: (input, { signal }) => execute(input, signal),
});
