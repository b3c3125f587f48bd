import { createReadStream, createWriteStream } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
import { type Guard, type Masking, type MaskingStream, replaceFile } from "@dsh-crew/services";
import { type Effect, Predicate, type Scope } from "effect";
import type { Host } from "../host.ts";
import { wrapService } from "../wrap.ts";

const spillName = new RegExp(
  String.raw`dsh-subprocess-\w{6}[\\/]dsh-subprocess-${process.pid}-[\w-]+\.log`,
  "g",
);

/** The files named in `text` to which this host has written a command's long output. */
export const spillFilesIn = (text: string): Array<string> =>
  (text.match(spillName) ?? []).map((name) => join(tmpdir(), name));

/**
 * Rewrites a finished file, for secrets stored while it grew and for hosts on which it grew unmasked.
 * One that cannot be rewritten is deleted.
 */
export const maskSpillFile = async (path: string, masking: Masking): Promise<void> => {
  const stream = masking.stream();
  async function* masked(pieces: AsyncIterable<string>): AsyncIterable<string> {
    for await (const piece of pieces) yield stream.push(piece);
    yield stream.end();
  }
  try {
    await replaceFile(path, (draft) =>
      pipeline(createReadStream(path, "utf8"), masked, createWriteStream(draft, { mode: 0o600 })),
    );
  } catch {
    await rm(path, { force: true });
  }
};

/** The host's keeper of one output stream. Its first spill also writes all of `chunks`. */
interface Collector {
  chunks: Array<Buffer>;
  spillFd: number | undefined;
  spillAll(chunk: Buffer): void;
  seal(): void;
}

const isCollector = (value: unknown): value is Collector =>
  ["chunks", "spillFd", "spillAll", "seal"].every((name) => Predicate.hasProperty(value, name));

const maskSpills = (collector: Collector, masking: () => Masking): void => {
  const spill = collector.spillAll.bind(collector);
  const seal = collector.seal.bind(collector);
  const decoder = new StringDecoder();
  let stream: MaskingStream | undefined;

  collector.spillAll = (chunk) => {
    if (!stream && !masking().isNeeded) return spill(chunk);
    const { chunks } = collector;
    const unwritten = collector.spillFd === undefined ? Buffer.concat([...chunks, chunk]) : chunk;
    stream ??= masking().stream();
    collector.chunks = [];
    spill(Buffer.from(stream.push(decoder.write(unwritten))));
    collector.chunks = chunks;
  };
  collector.seal = () => {
    const isOpen = collector.spillFd !== undefined;
    if (stream && isOpen) spill(Buffer.from(stream.push(decoder.end()) + stream.end()));
    seal();
  };
};

/** Masks a command's long output before it reaches the disk, on a host whose collectors we know. */
export const maskSpillsAsWritten = (
  host: Host,
  guard: Guard,
): Effect.Effect<void, never, Scope.Scope> =>
  wrapService(host, "subprocess", ["spawn"], (spawn) => (spec) => {
    const handle = spawn(spec) as { collected?: object };
    for (const collector of Object.values(handle.collected ?? {})) {
      if (isCollector(collector)) maskSpills(collector, () => guard.lastMasking());
    }
    return handle;
  });
