import { hash } from "node:crypto";
import {
  type Carried,
  type CrewError,
  idInTopic,
  newId,
  type StoreFailure,
  type SyncTopic,
} from "@dsh-crew/domain";
import { Clock, Effect, Result, Schema } from "effect";
import { Store } from "../../store/Store.ts";
import { machineName, readLink } from "../link.ts";

// A thing outside and its record are compared with their base: the digest at which they were last
// equal on this device. Whichever has left the base has changed.

export type Direction = "capture" | "deliver";

/** Shorter than a blob's hash, so that it is never taken for one. */
export const shortDigest = (text: string): string => hash("sha256", text).slice(0, 32);

/** The `value` of a key or a file, by which the user tells two versions apart. Swedish dates are ISO's. */
export const originAt = (time: number): Effect.Effect<string, StoreFailure, Store> =>
  Effect.map(readLink, (link) => {
    const device = link?.deviceName ?? machineName();
    return `${device} · ${new Date(time).toLocaleString("sv")}`;
  });

/** One failure keeps nothing else from being done. The first is reported at the end. */
export const tryEach = Effect.fnUntraced(function* <Item, E, R>(
  items: Iterable<Item>,
  attempt: (item: Item) => Effect.Effect<unknown, E, R>,
): Effect.fn.Return<void, E, R> {
  const results = yield* Effect.forEach(items, (item) => Effect.result(attempt(item)));
  yield* Effect.fromResult(Result.all(results));
});

export interface Thing {
  readonly digest: string;
  readonly content: Effect.Effect<Omit<Carried, "id" | "digest">, CrewError, Store>;
  /** Whether a record of the same digest must be made anew all the same. */
  readonly outdates?: (record: Carried) => Effect.Effect<boolean, CrewError>;
}

export type Standing =
  | Thing
  /** Certainly taken out by the user, if it ever was here. */
  | "deleted"
  /** Absent, for all we know by accident. Its record is delivered again. */
  | "unset"
  /** Something that stays on this device has its name, and has nothing to do with the record. */
  | "local"
  /** Neither read nor written for now. */
  | "hidden";

export interface Place {
  readonly topic: SyncTopic;
  readonly id: string;
  readonly names: Iterable<string>;
  /** A name that depends on the others, and so is handled after them. */
  readonly last?: string;
  standingOf(name: string, base: string | undefined): Effect.Effect<Standing, CrewError>;
  /** Without a record, it deletes. It gives `false` if that has to wait. */
  write(name: string, record: Carried | undefined): Effect.Effect<boolean, CrewError>;
}

export const mirror = Effect.fnUntraced(function* (
  direction: Direction,
  place: Place,
): Effect.fn.Return<void, CrewError, Store> {
  const store = yield* Store;
  const { sql } = store;
  const prefix = idInTopic(place.topic, "");
  const ofTopic = sql`id GLOB ${`${prefix}*`}`;
  const rows = yield* store.query(sql<{ id: string; digest: string }>`
    SELECT id, digest FROM carried_bases WHERE place = ${place.id} AND ${ofTopic}`);
  const bases = new Map(rows.map(({ id, digest }) => [id, digest]));

  const rebase = (id: string, digest: string | undefined): Effect.Effect<void, CrewError> => {
    if (digest === bases.get(id)) return Effect.void;
    const statement = digest
      ? sql`REPLACE INTO carried_bases VALUES (${place.id}, ${id}, ${digest})`
      : sql`DELETE FROM carried_bases WHERE place = ${place.id} AND id = ${id}`;
    return store.write(store.execute(statement));
  };

  const keepAsChoice = Effect.fnUntraced(function* (other: Carried) {
    yield* store.put("sync_conflict", {
      id: idInTopic(place.topic, newId(Schema.String)),
      kind: "carried",
      recordId: other.id,
      fields: ["name", "digest", "value", "sealed"],
      other,
      time: yield* Clock.currentTimeMillis,
    });
  });

  const captureThing = Effect.fnUntraced(function* (id: string, thing: Thing, record?: Carried) {
    const { digest, outdates } = thing;
    if (record?.digest === digest) {
      if (!outdates || !(yield* outdates(record))) return yield* rebase(id, digest);
    } else if (bases.get(id) === digest) return undefined;

    const content = yield* thing.content;
    const isUndelivered = record && record.digest !== digest && record.digest !== bases.get(id);
    return yield* store.write(
      Effect.all([
        isUndelivered ? keepAsChoice(record) : Effect.void,
        store.put("carried", { id, digest, ...content }),
        rebase(id, digest),
      ]),
    );
  });

  const capture = (
    id: string,
    standing: Standing,
    record?: Carried,
  ): Effect.Effect<unknown, CrewError, Store> => {
    if (typeof standing === "object") return captureThing(id, standing, record);
    if (standing === "hidden") return Effect.void;
    // The user cannot have deleted a version that never got here.
    return standing === "deleted" && record && record.digest === bases.get(id)
      ? store.write(Effect.andThen(store.remove("carried", id), rebase(id, undefined)))
      : rebase(id, undefined);
  };

  const deliver = Effect.fnUntraced(function* (id: string, standing: Standing, record?: Carried) {
    if (standing === "local" || standing === "hidden") return;
    const digest = typeof standing === "object" ? standing.digest : undefined;
    if (digest !== record?.digest) {
      // What has changed here since the capture is left for the next one.
      const hasChanged = standing !== "unset" && digest !== bases.get(id);
      if (hasChanged || !(yield* place.write(id.slice(prefix.length), record))) return;
    }
    yield* rebase(id, record?.digest);
  });

  const stored = yield* store.select("carried", sql`WHERE ${ofTopic}`);
  const records = new Map(stored.map((record) => [record.id, record]));
  const present = Array.from(place.names, (name) => prefix + name);
  const ids = new Set([...present, ...records.keys(), ...bases.keys()]);
  if (place.last && ids.delete(prefix + place.last)) ids.add(prefix + place.last);
  yield* tryEach(ids, (id) =>
    Effect.flatMap(place.standingOf(id.slice(prefix.length), bases.get(id)), (standing) =>
      (direction === "capture" ? capture : deliver)(id, standing, records.get(id)),
    ),
  );
});
