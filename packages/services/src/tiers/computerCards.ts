import {
  type ComputerCard,
  type ComputerStep,
  type CrewError,
  type HostUnavailable,
  type Message,
  type MessageId,
  type Step,
  type StepId,
  surfaceOf,
  type Turn,
} from "@dsh-crew/domain";
import { Effect } from "effect";
import { Messages } from "../chat/Messages.ts";
import type { ToolPicture } from "../ports/AgentHost.ts";
import { Blobs } from "../store/Blobs.ts";
import { ChangeLog } from "../store/ChangeLog.ts";
import { type Read, Store, type Write } from "../store/Store.ts";

/** Shows one turn's browser and desktop steps on a card. Any other step is passed over. */
interface ComputerCards {
  begin(step: Step): Effect.Effect<void, CrewError>;
  finish(
    step: Step,
    picture: Effect.Effect<ToolPicture, HostUnavailable> | undefined,
  ): Effect.Effect<void, CrewError>;
}

export type ComputerCardNeeds = Store | ChangeLog | Messages | Blobs;

/** A card is stored whole at each step, so a long task goes on in a new one. */
const stepsPerCard = 50;

const cardIn = (message: Message | undefined): ComputerCard | undefined =>
  message?.parts.find((part) => part.type === "computer");

const liveCards = (store: Store["Service"], turn: Turn): Read<ReadonlyArray<Message>> =>
  store.select(
    "message",
    store.sql`
      WHERE run_id = ${turn.runId} AND data ->> 'turnId' = ${turn.id}
        AND data ->> '$.parts[0].status' = 'live'`,
  );

/** Ends the turn's live cards. A step still under way is marked as cut. */
export const endComputerCards = Effect.fnUntraced(function* (store: Store["Service"], turn: Turn) {
  for (const message of yield* liveCards(store, turn)) {
    const card = cardIn(message);
    if (!card) continue;
    const steps = card.steps.map((step): ComputerStep =>
      step.status === "running" ? { ...step, status: "cut" } : step,
    );
    yield* store.put("message", { ...message, parts: [{ ...card, status: "ended", steps }] });
  }
});

export const makeComputerCards = Effect.fnUntraced(function* (
  turn: Turn,
): Effect.fn.Return<ComputerCards, never, ComputerCardNeeds> {
  const store = yield* Store;
  const log = yield* ChangeLog;
  const messages = yield* Messages;
  const blobs = yield* Blobs;
  const shownOn = new Map<StepId, MessageId>();

  const addStep = Effect.fnUntraced(function* (
    surface: ComputerCard["surface"],
    step: ComputerStep,
  ) {
    const [message] = yield* liveCards(store, turn);
    const card = cardIn(message);
    if (message && card?.surface === surface && card.steps.length < stepsPerCard) {
      // A new stamp brings the card below whatever was said meanwhile, so that it stays in view.
      const stamp = yield* log.nextStamp;
      const parts = [{ ...card, steps: [...card.steps, step] }];
      yield* store.put("message", { ...message, stamp, parts });
      return message;
    }
    yield* endComputerCards(store, turn);
    return yield* messages.append({
      threadId: turn.threadId,
      runId: turn.runId,
      turnId: turn.id,
      author: { kind: "bot", botId: turn.botId },
      parts: [{ type: "computer", status: "live", surface, steps: [step] }],
    });
  }, store.write);

  const amendStep = (messageId: MessageId, id: StepId, changes: Partial<ComputerStep>): Write =>
    Effect.flatMap(store.find("message", messageId), (message) => {
      const card = cardIn(message);
      if (!message || !card) return Effect.void;
      const steps = card.steps.map((step) => (step.id === id ? { ...step, ...changes } : step));
      return store.put("message", { ...message, parts: [{ ...card, steps }] });
    });

  const keepScreenshot = Effect.fnUntraced(function* ({ bytes, mediaType }: ToolPicture) {
    return { screenshot: { hash: yield* blobs.put(bytes), mediaType } };
  });

  return {
    begin: Effect.fnUntraced(function* ({ id, tool, subject, status }) {
      const surface = surfaceOf(tool);
      if (surface) shownOn.set(id, (yield* addStep(surface, { id, tool, subject, status })).id);
    }),
    finish: Effect.fnUntraced(function* ({ id, status }, picture) {
      const messageId = shownOn.get(id);
      if (!messageId) return;
      // The work itself succeeded, so a screenshot that cannot be kept does not fail the turn.
      const kept =
        picture &&
        (yield* Effect.flatMap(picture, keepScreenshot).pipe(
          Effect.tapError((error) => Effect.logWarning("A screenshot was not kept", error)),
          Effect.orElseSucceed(() => undefined),
        ));
      yield* store.write(amendStep(messageId, id, { status, ...kept }));
    }),
  };
});
