import type {} from "@deepseek-ai/dsh-attachment";
import type { ToolExecutionResult } from "@deepseek-ai/dsh-tools";
import type { HostUnavailable } from "@dsh-crew/domain";
import type { ToolPicture } from "@dsh-crew/services";
import { Effect, Schema } from "effect";
import { callHost, type Host, service } from "./host.ts";

const isMcpResult = Schema.is(Schema.Struct({ content: Schema.Array(Schema.Unknown) }));

const isMcpImage = Schema.is(
  Schema.Struct({
    type: Schema.Literal("image"),
    mimeType: Schema.Literals(["image/png", "image/jpeg", "image/webp", "image/gif"]),
    data: Schema.String,
  }),
);

/**
 * Loads the last image in a tool's result. The host attaches an MCP tool's image only for a model
 * that can see; for any other it is found in the raw value.
 */
export const pictureIn = (
  host: Host,
  result: Readonly<ToolExecutionResult>,
): Effect.Effect<ToolPicture, HostUnavailable> | undefined => {
  if (result.isError) return undefined;
  const attached = result.content.findLast((block) => block.type === "image");
  if (attached) {
    return callHost(async (signal) => {
      const { ref, data } = await service(host, "attachments").readImage(
        attached.attachment,
        signal,
      );
      return { mediaType: ref.mediaType, bytes: new Uint8Array(data) };
    });
  }
  const value: unknown = result.value;
  const raw = isMcpResult(value) ? value.content.findLast(isMcpImage) : undefined;
  return (
    raw && Effect.sync(() => ({ mediaType: raw.mimeType, bytes: Buffer.from(raw.data, "base64") }))
  );
};
