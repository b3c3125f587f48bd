import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  checkLimit,
  type LimitExceeded,
  NotFound,
  Refused,
  type Role,
  RoleLibrary,
  roleSearch,
  type RoleSummary,
} from "@dsh-crew/domain";
import { Context, Duration, Effect, Exit, Layer, Schema } from "effect";

/** The role library. Nothing of it is read until it is first asked for. */
export class Roles extends Context.Service<
  Roles,
  {
    readonly library: Effect.Effect<RoleLibrary, Refused>;
    /** In Chinese or English, best match first. A blank query gives every role. */
    search(query: string): Effect.Effect<ReadonlyArray<RoleSummary>, Refused | LimitExceeded>;
    get(id: string): Effect.Effect<Role, Refused | NotFound>;
  }
>()("dsh-crew/roles/Roles") {
  static readonly layer: Layer.Layer<Roles> = Layer.effect(
    Roles,
    Effect.suspend(() => make),
  );
}

/** `scripts/indexRoles.ts` writes it beside the folders of the bundles. */
const folder = join(
  import.meta.dirname,
  import.meta.filename.endsWith(".ts") ? "../../../../dist/roles" : "../roles",
);

const unreadable = new Refused({
  reason: "roleLibrary",
  text: {
    en: "The role library's files could not be read. Reinstall dsh-crew, then try again.",
    zh: "无法读取角色库文件。请重新安装 dsh-crew 后重试。",
  },
});

const read = (name: string): Effect.Effect<string, Refused> =>
  Effect.tryPromise({ try: () => readFile(join(folder, name), "utf8"), catch: () => unreadable });

const make = Effect.gen(function* () {
  const loaded = yield* read("index.json").pipe(
    Effect.flatMap(Schema.decodeUnknownEffect(Schema.fromJsonString(RoleLibrary))),
    Effect.mapError(() => unreadable),
    Effect.map((library) => ({ library, search: roleSearch(library.roles) })),
    Effect.cachedWithTTL((exit) => (Exit.isSuccess(exit) ? Duration.infinity : Duration.zero)),
  );

  const search = Effect.fn("Roles.search")(function* (query: string) {
    yield* checkLimit("searchLength", query.length);
    return (yield* loaded).search(query);
  });

  const get = Effect.fn("Roles.get")(function* (id: string) {
    const role = (yield* loaded).library.roles.find((known) => known.id === id);
    if (!role) return yield* new NotFound({ kind: "role", name: id });
    return { ...role, instructions: yield* read(`${role.id}.md`) };
  });

  return Roles.of({ library: Effect.map(loaded, ({ library }) => library), search, get });
});
