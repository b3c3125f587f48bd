import { FlagKind } from "@dsh-crew/domain";
import { Effect, Layer, Schema } from "effect";
import { defineTool, Tools } from "../registries/Tools.ts";
import { Flags } from "./Flags.ts";

const Input = Schema.Struct({
  kind: FlagKind,
  text: Schema.String.check(Schema.isPattern(/\S/)),
  options: Schema.optionalKey(Schema.Array(Schema.String).check(Schema.isMaxLength(6))),
});

export const flagToolLayer: Layer.Layer<never, never, Tools | Flags> = Layer.effectDiscard(
  Effect.gen(function* () {
    const flags = yield* Flags;
    yield* (yield* Tools).register(
      defineTool({
        name: "flag",
        description:
          "Pin something the user must not miss, in a sentence or two, without waiting: a " +
          "finding (a risk or surprise), a question that can wait (options are suggested " +
          "answers), or an approval for a high-impact plan. Not for progress or results, nor " +
          "for permission to run a tool.",
        input: Input,
        access: "harmless",
        handler: Effect.fnUntraced(function* ({ kind, text, options = [] }, { turn }) {
          const offered = kind === "question" ? options.filter((option) => option.trim()) : [];
          yield* flags.raise(turn, { kind, text: text.trim(), options: [...new Set(offered)] });
          return kind === "finding"
            ? "Pinned. Do not repeat it in your reply."
            : "Pinned. Do not repeat it. The reply will come as a message; until then, do only what does not depend on it.";
        }),
      }),
    );
  }),
);
