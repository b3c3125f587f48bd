import { type RecordKind, syncRefusal } from "@dsh-crew/domain";
import { Effect } from "effect";
import { Threads } from "../../chat/Threads.ts";
import { Store } from "../../store/Store.ts";
import type { LogReader } from "../log/LogReader.ts";
import { fetchBlobs } from "../receive.ts";
import type { Stage } from "../staging.ts";
import { type Decide, fromRemote, mergeStage } from "./mergeStage.ts";
import { eachStretch, type RecentChanges } from "./recentChanges.ts";
import { issuesOfDeletedThreads, repairJournal } from "./repairJournal.ts";
import { repairMemory } from "./repairMemory.ts";
import { repairTeam } from "./repairTeam.ts";
import { repairVault } from "./repairVault.ts";
import { bringsErasedVault, joinKeys, leaveOutSecrets, receiveKeys } from "./vaultKeys.ts";
import { ownWithdrawals, repeatWithdrawals, takeInWithdrawals } from "./withdrawals.ts";

/** A dispute can arrive about a record that is deleted here, and would keep its text alive. */
const dropMootDisputes = Effect.fnUntraced(function* ({ changed }: RecentChanges) {
  const store = yield* Store;
  const recent = store.sql`WHERE id IN ${changed("sync_conflict")}`;
  for (const { id, kind, recordId, fields, other } of yield* store.select(
    "sync_conflict",
    recent,
  )) {
    const offersBack = fields.length === 0 && other !== null;
    if (offersBack || (yield* store.find(kind as RecordKind, recordId))) continue;
    yield* store.write(store.remove("sync_conflict", id));
  }
});

/**
 * Takes staged entries into the store, and gives how many records that changed. The repairs are
 * ordinary local changes, and cover all that has happened after `since` in the change log.
 */
export const absorb = Effect.fnUntraced(function* (
  reader: LogReader,
  stage: Stage,
  decide: Decide,
  since: number,
) {
  if ((yield* stage.count) === 0) return 0;
  if (yield* bringsErasedVault(stage)) {
    if (decide === fromRemote) return yield* syncRefusal("syncVaultErased");
    yield* leaveOutSecrets(stage);
  }
  yield* fetchBlobs(reader, stage);
  yield* receiveKeys(stage);
  // A thread that is still being emptied could otherwise take what arrives with it.
  yield* (yield* Threads).purge;

  const withdrawals = yield* ownWithdrawals(stage, since);
  const outdatedIssues = yield* issuesOfDeletedThreads(stage);
  const changed = (yield* takeInWithdrawals(stage)) + (yield* mergeStage(stage, decide));

  yield* joinKeys;
  yield* repairTeam(since);
  yield* repeatWithdrawals(stage, withdrawals);
  yield* repairMemory(since);
  if (decide === fromRemote) yield* repairJournal(since, outdatedIssues);
  yield* repairVault(since, decide === fromRemote ? stage : undefined);
  yield* eachStretch(since, dropMootDisputes);
  return changed;
});
