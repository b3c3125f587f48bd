import { readFile } from "node:fs/promises";
import type {} from "@deepseek-ai/dsh-attachment";
import type { ContentBlock, GenerateOptions, StreamChunk } from "@deepseek-ai/dsh-llm";
import type { AgentImage, ImageHandlers, TurnRequest } from "@dsh-crew/services";
import type { Effect, Scope } from "effect";
import type { Families, Family } from "./Families.ts";
import { type Host, registerWhileOpen, service } from "./host.ts";

const placeholder = (reason: string): ContentBlock => ({
  type: "text",
  text: `\n[An image is left out here: ${reason}. Do not guess what it shows.]`,
});

/** Stores the image with the host. One that the host refuses becomes a placeholder. */
export const toImageBlock = async (host: Host, image: AgentImage): Promise<ContentBlock> => {
  const attachments = host.get("attachments");
  if (attachments && image.bytes <= attachments.imageLimits.maxImageBytes) {
    const data = await readFile(image.path);
    // Browsers go by a file's ending, which is often wrong, and the host goes by its content.
    const { mediaTypes } = attachments.imageLimits;
    const stated = mediaTypes.filter((type) => type === image.mediaType);
    for (const mediaType of new Set([...stated, ...mediaTypes])) {
      const attachment = await attachments.saveImage({ data, mediaType }).catch(() => undefined);
      if (attachment) return { type: "image", attachment };
    }
  }
  return placeholder("it is too large or damaged");
};

const hasImage = (blocks: ReadonlyArray<ContentBlock>): boolean =>
  blocks.some(
    (block) => block.type === "image" || (block.type === "tool-result" && hasImage(block.content)),
  );

const withoutImages = (blocks: ReadonlyArray<ContentBlock>): Array<ContentBlock> =>
  blocks.map((block) => {
    if (block.type === "image") return placeholder("you cannot see images");
    return block.type === "tool-result"
      ? { ...block, content: withoutImages(block.content) }
      : block;
  });

const seesImages = async (host: Host, provider: string, model: string): Promise<boolean> => {
  const info = await service(host, "llm").resolveModelInfo(provider, model);
  return info.inputModalities?.includes("image") ?? false;
};

/**
 * Gives a text-only model placeholders, where the host would fail its request. This is decided for
 * each request, so it covers fallbacks, sub-agents and compaction, and the session keeps its images.
 */
export const withholdImages = (
  host: Host,
  families: Families,
): Effect.Effect<void, never, Scope.Scope> => {
  const reported = new WeakMap<Family, Set<string>>();

  const report = async (family: Family, { model, messages }: GenerateOptions): Promise<void> => {
    const { turn } = family;
    const request: (TurnRequest & ImageHandlers) | undefined = turn?.request;
    const known = reported.get(family) ?? new Set();
    const keys = messages.filter(({ content }) => hasImage(content)).map(({ id }) => model + id);
    if (!request?.onImagesWithheld || keys.every((key) => known.has(key))) return;
    reported.set(family, new Set([...known, ...keys]));
    await turn?.run(request.onImagesWithheld(model));
  };

  async function* stream(
    family: Family,
    options: GenerateOptions,
    next: () => AsyncIterable<StreamChunk>,
  ): AsyncIterable<StreamChunk> {
    // For a model that the host does not know, the host's own failure says so best.
    if (await seesImages(host, options.provider, options.model).catch(() => true)) {
      return yield* next();
    }
    await report(family, options);
    const messages = options.messages.map((message) =>
      hasImage(message.content) ? { ...message, content: withoutImages(message.content) } : message,
    );
    // The host's request is frozen, so another one takes its place.
    yield* service(host, "llm").stream({ ...options, messages });
  }

  return registerWhileOpen(() =>
    host.on("llm/stream", (options, next) => {
      const family = families.memberOf(options.sessionId)?.family;
      const needsCheck = family && options.messages.some(({ content }) => hasImage(content));
      return needsCheck ? stream(family, options, next) : next();
    }),
  );
};
