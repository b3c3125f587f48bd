import { type QuestionCard, Question } from "@dsh-crew/domain";
import { Effect, Layer, Schema } from "effect";
import { defineTool, Tools } from "../registries/Tools.ts";
import { Cards } from "./Cards.ts";

const Input = Schema.Struct({
  questions: Schema.Array(
    Schema.Struct({
      question: Schema.String,
      options: Schema.optionalKey(Question.fields.options),
      multi_select: Schema.optionalKey(Schema.Boolean),
    }),
  ).check(Schema.isBetweenLength(1, 10)),
});

const resultOf = (card: QuestionCard): string =>
  card.status === "answered"
    ? JSON.stringify(
        card.questions.map(({ question }, index) => ({ question, answer: card.answers[index] })),
      )
    : "The user did not answer on the card. If a message from them follows, that is their reply.";

/** Lets bots put questions to the user as a card. It takes the name and place of the host's tool. */
export const askUserToolLayer: Layer.Layer<never, never, Tools | Cards> = Layer.effectDiscard(
  Effect.gen(function* () {
    const cards = yield* Cards;
    const tools = yield* Tools;
    yield* tools.register(
      defineTool({
        name: "ask_user_question",
        description:
          "Ask the user for a choice or a missing fact, and wait for the answer. Offer " +
          "options where you can, the recommended one first; the user can always type their " +
          "own.",
        input: Input,
        access: "harmless",
        handler: (input, { turn }) => {
          const questions = input.questions.map((asked) => ({
            question: asked.question,
            options: asked.options ?? [],
            multiple: asked.multi_select ?? false,
          }));
          return cards
            .ask<QuestionCard>(turn, {
              type: "question",
              status: "pending",
              questions,
              answers: [],
            })
            .pipe(Effect.map(resultOf));
        },
      }),
    );
  }),
);
