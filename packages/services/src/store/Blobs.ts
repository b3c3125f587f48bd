import { randomUUID, subtle } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkLimit, type LimitExceeded, NotFound, type StoreFailure } from "@dsh-crew/domain";
import { Context, Effect, Layer } from "effect";
import { Paths } from "../Paths.ts";
import { onDisk } from "./failures.ts";

/** Files named by the SHA-256 of their content, so that equal content is stored once. */
export class Blobs extends Context.Service<
  Blobs,
  {
    /** The blob is whole and on disk when its hash is returned. */
    put(bytes: Uint8Array<ArrayBuffer>): Effect.Effect<string, LimitExceeded | StoreFailure>;
    locate(hash: string): Effect.Effect<string, NotFound>;
    read(hash: string): Effect.Effect<Uint8Array, NotFound | StoreFailure>;
  }
>()("dsh-crew/store/Blobs") {
  static readonly layer: Layer.Layer<Blobs, never, Paths> = Layer.effect(
    Blobs,
    Effect.suspend(() => make),
  );
}

/** Makes a rename in `folder` survive a power cut. Windows cannot sync a folder. */
const syncFolder = async (folder: string): Promise<void> => {
  if (process.platform === "win32") return;
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
};

const make = Effect.gen(function* () {
  const folder = join((yield* Paths).data, "blobs");

  const put = Effect.fn("Blobs.put")(function* (bytes: Uint8Array<ArrayBuffer>) {
    yield* checkLimit("blobBytes", bytes.byteLength);
    const digest = yield* Effect.promise(() => subtle.digest("SHA-256", bytes));
    const hash = Buffer.from(digest).toString("hex");
    if (existsSync(join(folder, hash))) return hash;

    const partial = join(folder, `${randomUUID()}.partial`);
    yield* onDisk(async () => {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, join(folder, hash));
        await syncFolder(folder);
      } finally {
        await rm(partial, { force: true });
      }
    });
    return hash;
  });

  const locate = (hash: string): Effect.Effect<string, NotFound> =>
    Effect.suspend(() =>
      /^[\da-f]{64}$/.test(hash) && existsSync(join(folder, hash))
        ? Effect.succeed(join(folder, hash))
        : Effect.fail(new NotFound({ kind: "file", name: hash })),
    );

  return Blobs.of({
    put,
    locate,
    read: (hash) => Effect.flatMap(locate(hash), (file) => onDisk(() => readFile(file))),
  });
});
