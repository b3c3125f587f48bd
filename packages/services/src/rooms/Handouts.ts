import { hash } from "node:crypto";
import type { StoreFailure, Turn } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Store } from "../store/Store.ts";

export interface Handout {
  /** A later text on the same topic replaces the earlier one. */
  readonly topic: string;
  readonly text: string;
  /** It only says that nothing is left, so a session that never had the topic is not told. */
  readonly isRetraction?: boolean;
}

/** Gives a session each version of a standing text once, so that requests only grow at the end. */
export class Handouts extends Context.Service<
  Handouts,
  {
    /**
     * The texts that the turn's session lacks: new ones, changed ones, and all of them after a
     * rebuild or a compaction. They count as given once the turn completes.
     */
    lacking(
      turn: Turn,
      handouts: ReadonlyArray<Handout>,
    ): Effect.Effect<ReadonlyArray<string>, StoreFailure>;
  }
>()("dsh-crew/rooms/Handouts") {
  static readonly layer: Layer.Layer<Handouts, never, Store> = Layer.effect(
    Handouts,
    Effect.suspend(() => make),
  );
}

interface Given {
  readonly topic: string;
  readonly digest: string;
  readonly isHeld: number | null;
}

const digestOf = (text: string): string => hash("sha256", text, "base64");

const make = Effect.gen(function* () {
  const store = yield* Store;
  const { sql } = store;

  const lacking = Effect.fnUntraced(function* (turn: Turn, handouts: ReadonlyArray<Handout>) {
    // A marker does not say whose session was compacted, so any in the thread counts.
    const [session] = yield* store.query(sql<{ id: string; lastCompaction: number }>`
      SELECT id, (
        SELECT coalesce(max(arrival), 0) FROM message INDEXED BY message_compaction
        WHERE thread_id = ${turn.threadId} AND data ->> '$.parts[0].type' = 'compaction'
      ) AS lastCompaction
      FROM sessions WHERE thread_id = ${turn.threadId} AND bot_id = ${turn.botId} AND NOT retired`);
    if (!session) return [];
    const given = yield* store.query(sql<Given>`
      SELECT topic, digest,
        outcome = 'completed' AND last_compaction = ${session.lastCompaction} AS isHeld
      FROM handouts LEFT JOIN turn ON turn.id = turn_id WHERE session_id = ${session.id}`);

    const due = handouts.filter(({ topic, text, isRetraction }) => {
      const last = given.find((row) => row.topic === topic);
      return last ? !last.isHeld || last.digest !== digestOf(text) : !isRetraction;
    });
    const record = Effect.forEach(due, ({ topic, text }) =>
      store.execute(sql`
        INSERT OR REPLACE INTO handouts
        VALUES (${session.id}, ${topic}, ${digestOf(text)}, ${turn.id}, ${session.lastCompaction})`),
    );
    if (due.length > 0) yield* store.write(record);
    return due.map(({ text }) => text);
  });

  return Handouts.of({ lacking });
});
