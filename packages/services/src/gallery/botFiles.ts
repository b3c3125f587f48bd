import { join } from "node:path";
import type { FinishedCall, Output, Step } from "@dsh-crew/domain";
import { Effect } from "effect";
import { tracesOf } from "../outputs/Traces.ts";
import { Store, type Write } from "../store/Store.ts";
import { type FoundFile, galleryBatch, GalleryIndex } from "./GalleryIndex.ts";
import { touchesOf } from "./touches.ts";

interface OutputRow extends Pick<Output, "id" | "botId" | "threadId" | "turnId" | "path" | "time"> {
  readonly arrival: number;
  readonly folder: string;
  /** Where sync has put it, which may be under another name. */
  readonly placed: string | null;
}

const callOf = (step: Step): FinishedCall => {
  const to = step.endedAt ?? step.startedAt;
  const { written, edited } = tracesOf([step], [], to);
  const path = written[0] ?? edited[0];
  return { tool: step.tool, path, result: step.output, from: step.startedAt, to };
};

/** `outputs` are all of one turn. */
const filesOfTurn = Effect.fnUntraced(function* (outputs: ReadonlyArray<OutputRow>) {
  const store = yield* Store;
  const { sql } = store;
  const { botId, threadId, turnId, folder } = outputs[0] as OutputRow;
  const steps = yield* store.select("step", sql`WHERE turn_id = ${turnId} ORDER BY id`);
  const calls = steps.filter(({ status }) => status === "done").map(callOf);
  const touches = yield* Effect.promise(() => touchesOf(calls, folder));
  const [reply] = yield* store.query(sql<{ id: string }>`
    SELECT id FROM message
    WHERE run_id = (SELECT data ->> 'runId' FROM turn WHERE id = ${turnId})
      AND data ->> 'turnId' = ${turnId}
    ORDER BY arrival DESC LIMIT 1`);
  const origin = { botId, threadId, messageId: reply?.id ?? null };
  return outputs.map(({ id, path, time, placed }): FoundFile => {
    const file = placed ?? join(folder, path);
    return { file, folder, time, touch: touches.get(file), sourceId: id, origin };
  });
});

/** Indexes the next few outputs that bots have made on this device. Gives how many there were. */
export const indexNextOutputs = Effect.gen(function* () {
  const store = yield* Store;
  const index = yield* GalleryIndex;
  const { sql } = store;
  const outputs = yield* store.query(sql<OutputRow>`
    SELECT arrival, id, bot_id AS botId, thread_id AS threadId, turn_id AS turnId, path, folder,
      data ->> 'time' AS time, file AS placed
    FROM output JOIN output_folders ON output_folders.output_id = id
    LEFT JOIN carried_files ON carried_files.output_id = id
    WHERE arrival > (SELECT arrival FROM gallery_cursor) ORDER BY arrival LIMIT ${galleryBatch}`);
  const last = outputs.at(-1);
  if (!last) return 0;
  const found: Array<FoundFile> = [];
  for (const ofTurn of Map.groupBy(outputs, ({ turnId }) => turnId).values()) {
    found.push(...(yield* filesOfTurn(ofTurn)));
    yield* Effect.yieldNow;
  }
  yield* index.add(found);
  yield* store.write(store.execute(sql`UPDATE gallery_cursor SET arrival = ${last.arrival}`));
  return outputs.length;
});

/** For an output whose file has come after its record, which the index may have passed already. */
export const indexAgain = ({ sql, execute }: Store["Service"], outputId: string): Write =>
  execute(sql`
    UPDATE gallery_cursor SET arrival = output.arrival - 1
    FROM output WHERE id = ${outputId} AND output.arrival <= gallery_cursor.arrival`);
