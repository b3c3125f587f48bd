import { stat } from "node:fs/promises";
import {
  botName,
  checkLimit,
  type CrewError,
  InvalidInput,
  type Language,
  type Photo,
  Refused,
  roomName,
} from "@dsh-crew/domain";
import { Clock, Context, Effect, Layer } from "effect";
import { Blobs } from "../store/Blobs.ts";
import { onDisk } from "../store/failures.ts";
import { type Read, Store } from "../store/Store.ts";

/** The photos that have been uploaded as avatars, kept so that any bot can use them again. */
export class Photos extends Context.Service<
  Photos,
  {
    /** Oldest first. */
    readonly list: Read<ReadonlyArray<Photo>>;
    /** Takes the hash of an uploaded JPEG. A photo that is there already is given back as it is. */
    add(hash: string): Effect.Effect<Photo, CrewError>;
    /** Refused while a bot or a room uses it. */
    remove(id: string): Effect.Effect<void, CrewError>;
  }
>()("dsh-crew/bots/Photos") {
  static readonly layer: Layer.Layer<Photos, never, Store | Blobs> = Layer.effect(
    Photos,
    Effect.suspend(() => make),
  );
}

const jpegSignature = [0xff, 0xd8, 0xff];

const notAPhoto = new InvalidInput({
  field: "hash",
  text: { en: "An avatar photo must be a JPEG.", zh: "头像照片必须是 JPEG 格式。" },
});

const usedBy = (nameIn: (language: Language) => string): Refused =>
  new Refused({
    reason: "photoInUse",
    text: {
      en: `${nameIn("en")} uses this photo. Save another avatar for it first.`,
      zh: `“${nameIn("zh")}”正在使用这张照片，请先为它换一个头像并保存。`,
    },
  });

const make = Effect.gen(function* () {
  const store = yield* Store;
  const blobs = yield* Blobs;
  const { sql } = store;

  const keep = Effect.fnUntraced(function* (id: string) {
    const known = yield* store.find("photo", id);
    if (known) return known;
    const photo = { id, createdAt: yield* Clock.currentTimeMillis };
    yield* store.put("photo", photo);
    return photo;
  }, store.write);

  const add = Effect.fn("Photos.add")(function* (hash: string) {
    const file = yield* blobs.locate(hash);
    yield* checkLimit("photoBytes", (yield* onDisk(() => stat(file))).size);
    const bytes = yield* blobs.read(hash);
    const isJpeg = jpegSignature.every((byte, index) => bytes[index] === byte);
    return yield* isJpeg ? keep(hash) : notAPhoto;
  });

  const remove = Effect.fn("Photos.remove")(function* (id: string) {
    yield* store.get("photo", id);
    const [bot] = yield* store.select("bot", sql`WHERE data ->> '$.avatar.photo' = ${id}`);
    const [room] = yield* store.select("room", sql`WHERE data ->> '$.group.avatar.photo' = ${id}`);
    if (bot) return yield* usedBy((language) => botName(bot, language));
    if (room) return yield* usedBy((language) => roomName(room, [], language));
    return yield* store.remove("photo", id);
  }, store.write);

  return Photos.of({ list: store.select("photo", sql`ORDER BY arrival`), add, remove });
});
