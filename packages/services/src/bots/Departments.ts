import {
  type Bot,
  type BotId,
  type CrewError,
  type NewBot,
  privateRoomId,
  Refused,
  type SectionId,
  specialistsRefusal,
  withSpecialists,
} from "@dsh-crew/domain";
import { Array, Context, Effect, Layer } from "effect";
import { Hooks } from "../registries/Hooks.ts";
import { Store } from "../store/Store.ts";
import { Filing } from "../threads/Filing.ts";
import { Bots } from "./Bots.ts";

interface SpecialistChanges {
  readonly add?: ReadonlyArray<BotId>;
  readonly remove?: ReadonlyArray<BotId>;
}

/** Who works under whom. Each method gives the head, and joins a write that is under way. */
export class Departments extends Context.Service<
  Departments,
  {
    setSpecialists(id: BotId, specialistIds: ReadonlyArray<BotId>): Effect.Effect<Bot, CrewError>;
    /** Leaves the other specialists as they are, whoever changed them last. */
    changeSpecialists(id: BotId, changes: SpecialistChanges): Effect.Effect<Bot, CrewError>;
    /** Puts a section's bots under a present or a new bot, which is filed with them. */
    fromSection(id: SectionId, head: BotId | NewBot): Effect.Effect<Bot, CrewError>;
  }
>()("dsh-crew/bots/Departments") {
  static readonly layer: Layer.Layer<Departments, never, Store | Bots | Hooks> = Layer.effect(
    Departments,
    Effect.suspend(() => make),
  ).pipe(Layer.provide(Filing.layer));
}

const nobodyToLead = new Refused({
  reason: "emptySection",
  text: {
    en: "A department needs a specialist besides its head. Move another bot into this section.",
    zh: "除负责人外，部门至少需要一位专员。请先把其他 Bot 移入这个分组。",
  },
});

const make = Effect.gen(function* () {
  const store = yield* Store;
  const bots = yield* Bots;
  const filing = yield* Filing;
  const hooks = yield* Hooks;
  const { sql } = store;

  yield* hooks.register({
    name: "departments",
    botRemoved: Effect.fnUntraced(function* (botId) {
      const heads = yield* store.select(
        "bot",
        sql`WHERE ${botId} IN (SELECT value FROM json_each(data, '$.specialistIds'))`,
      );
      for (const head of heads) {
        const remaining = Array.difference(head.specialistIds ?? [], [botId]);
        yield* store.put("bot", withSpecialists(head, remaining));
      }
    }),
  });

  const setSpecialists = Effect.fn("Departments.setSpecialists")(function* (
    id: BotId,
    specialistIds: ReadonlyArray<BotId>,
  ) {
    const head = yield* store.get("bot", id);
    const refusal = specialistsRefusal(yield* bots.list, head, specialistIds);
    if (refusal) return yield* refusal;
    const changed = withSpecialists(head, specialistIds);
    for (const added of Array.difference(changed.specialistIds ?? [], head.specialistIds ?? [])) {
      yield* store.get("bot", added);
    }
    yield* store.put("bot", changed);
    return changed;
  }, store.write);

  const changeSpecialists = Effect.fn("Departments.changeSpecialists")(function* (
    id: BotId,
    { add = [], remove = [] }: SpecialistChanges,
  ) {
    const { specialistIds = [] } = yield* store.get("bot", id);
    return yield* setSpecialists(id, [...Array.difference(specialistIds, remove), ...add]);
  }, store.write);

  const fromSection = Effect.fn("Departments.fromSection")(function* (
    sectionId: SectionId,
    chosen: BotId | NewBot,
  ) {
    const headId = typeof chosen === "string" ? chosen : (yield* bots.create(chosen)).id;
    yield* filing.place(privateRoomId(headId), { sectionId });
    // A private room has its bot's id. The chief is shown apart, wherever it was once filed.
    const members = yield* store.select(
      "bot",
      sql`WHERE id IN (SELECT id FROM room WHERE data ->> 'sectionId' = ${sectionId})
          AND id <> ${headId} AND NOT data ->> 'chief' ORDER BY id`,
    );
    if (members.length === 0) return yield* nobodyToLead;
    return yield* changeSpecialists(headId, { add: members.map(({ id }) => id) });
  }, store.write);

  return Departments.of({ setSpecialists, changeSpecialists, fromSection });
});
