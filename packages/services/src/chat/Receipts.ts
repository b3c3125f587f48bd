import type { NotFound, Step, StoreFailure, Turn, TurnId } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Store } from "../store/Store.ts";

export interface TurnRecord {
  readonly turn: Turn;
  readonly steps: ReadonlyArray<Step>;
}

/** What a turn used and did. */
export class Receipts extends Context.Service<
  Receipts,
  { of(turnId: TurnId): Effect.Effect<TurnRecord, NotFound | StoreFailure> }
>()("dsh-crew/chat/Receipts") {
  static readonly layer: Layer.Layer<Receipts, never, Store> = Layer.effect(
    Receipts,
    Store.useSync((store) => ({
      of: (turnId) =>
        Effect.all({
          turn: store.get("turn", turnId),
          steps: store.select("step", store.sql`WHERE turn_id = ${turnId} ORDER BY id`),
        }),
    })),
  );
}
