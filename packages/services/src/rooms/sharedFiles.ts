import { opendir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { holdsSecret, isSecretName, type Sharing, sharingLimits } from "@dsh-crew/domain";
import { Effect } from "effect";
import { onDisk } from "../store/failures.ts";
import type { Read } from "../store/Store.ts";

export interface SharedFile {
  readonly name: string;
  readonly sharing: Sharing;
  /** Only of a file that is given. */
  readonly text?: string;
}

/** A larger folder is only looked at this far. */
const scanned = { entries: 5000, files: 200 };

const collator = new Intl.Collator("en", { numeric: true });

/** The plain files at a folder's top level, by name. Hidden ones and links are passed over. */
export const fileNamesIn = (folder: string): Read<Array<string>> =>
  onDisk(async () => {
    const names: Array<string> = [];
    let seen = 0;
    for await (const entry of await opendir(folder, { bufferSize: 512 })) {
      if (entry.isFile() && !entry.name.startsWith(".")) names.push(entry.name);
      if (++seen === scanned.entries) break;
    }
    return names.toSorted(collator.compare);
  });

const utf8 = new TextDecoder("utf-8", { fatal: true });

const readOne = Effect.fnUntraced(
  function* (path: string, bytesLeft: number): Effect.fn.Return<string, Sharing> {
    const attempt = <A>(call: () => Promise<A>): Effect.Effect<A, Sharing> =>
      Effect.tryPromise({ try: call, catch: () => "unreadable" as const });
    const { size } = yield* attempt(() => stat(path));
    if (size > sharingLimits.bytesEach) return yield* Effect.fail("tooLarge" as const);
    if (size > bytesLeft) return yield* Effect.fail("noRoom" as const);
    const bytes = yield* attempt(() => readFile(path));
    return yield* Effect.try({ try: () => utf8.decode(bytes), catch: () => "notText" as const });
  },
  Effect.map((text): Omit<SharedFile, "name"> => {
    if (text.includes("\0")) return { sharing: "notText" };
    return holdsSecret(text) ? { sharing: "secret" } : { sharing: "given", text };
  }),
  Effect.catch((sharing) => Effect.succeed<Omit<SharedFile, "name">>({ sharing })),
);

/** Takes the text files in name order until the limits are reached, and says why not the others. */
export const readSharedFiles = Effect.fnUntraced(function* (folder: string) {
  const files: Array<SharedFile> = [];
  const left: { files: number; bytes: number } = {
    files: sharingLimits.files,
    bytes: sharingLimits.bytesInAll,
  };
  for (const name of (yield* fileNamesIn(folder)).slice(0, scanned.files)) {
    if (isSecretName(name) || left.files === 0) {
      files.push({ name, sharing: isSecretName(name) ? "secret" : "noRoom" });
      continue;
    }
    const file = yield* readOne(join(folder, name), left.bytes);
    files.push({ name, ...file });
    if (file.text === undefined) continue;
    left.files -= 1;
    left.bytes -= Buffer.byteLength(file.text);
  }
  return files;
});
