import { extractJson, roomStatus } from "@dsh-crew/domain";
import { arrange, filterChats } from "@dsh-crew/web/features/chat/list/arrange";
import { Option } from "effect";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const extracted = (reply: string) => Option.getOrUndefined(extractJson(reply));

const musing = 'maybe {"facts":[]}';
const wrappings = [
  (json) => json,
  (json) => `<think>${musing}</think>${json}`,
  (json) => `${musing}</think>\n${json}`,
  (json) => `<Thinking>${musing}</Thinking>\r\n\`\`\`json\r\n${json}\r\n\`\`\``,
  (json) => `Sure, {here} it is:\n\`\`\`\n${json}\n\`\`\`\nAnything else?`,
];

test("the answer is found in any wrapping, whatever its strings hold", async () => {
  const awkward = fc.constantFrom("likes tea", "</think>", "<think>", "```", '{"facts":[]}', "}");
  const answers = fc.record({ facts: fc.array(awkward), more: fc.jsonValue() });
  await fc.assert(
    fc.property(answers, fc.constantFrom(...wrappings), fc.nat(2), (answer, wrap, indent) => {
      const json = JSON.stringify(answer, null, indent);
      expect(extracted(wrap(json))).toEqual(JSON.parse(json));
    }),
  );
});

test.each([
  "",
  "I cannot help with that.",
  `<think>${musing}`,
  `<think>${musing}</think>`,
  `${musing}</think>Sorry.`,
  `<think>${musing}</think>{"facts":["likes`,
  '{"people":[{"facts":[]}',
  '{"people":[{"facts":["a"]}, {"facts":[]}, {"fa',
  '{"person": {"facts":[]}',
])("%j holds no answer", (reply) => {
  expect(extracted(reply)).toBeUndefined();
});

test("a room shows its most pressing thread, and forgets a failure that was seen", () => {
  const [idle, working, waiting, failed] = ["idle", "working", "waiting", "failed"].map(
    (state) => ({ state }),
  );
  const news = { ...idle, unread: 2 };
  expect(roomStatus([working, news, waiting])).toEqual({
    state: "waiting",
    unread: 2,
    lead: waiting,
  });
  expect(roomStatus([failed, working, news])).toEqual({ state: "working", unread: 2, lead: news });
  expect(roomStatus([failed, idle]).state).toBe("failed");
  expect(roomStatus([idle, { ...failed, unread: 1 }]).state).toBe("failed");
  expect(roomStatus([idle, failed])).toEqual({ state: "idle", unread: 0, lead: idle });
});

test("every chat is listed once, with the chief on top, even if its section is gone", async () => {
  const sections = [
    { id: "a", name: "Team 10" },
    { id: "b", name: "Team 2" },
  ];
  const rooms = fc.array(
    fc.record({ pinned: fc.boolean(), sectionId: fc.constantFrom("a", "b", "gone", undefined) }),
    { minLength: 1 },
  );
  await fc.assert(
    fc.property(rooms, (all) => {
      const chats = all.map((room, id) => ({ id, room, bot: { chief: id === all.length - 1 } }));
      const groups = arrange(chats, sections);
      const listed = groups.flatMap((group) => group.chats);
      expect(listed[0]).toBe(chats.at(-1));
      expect(listed.toSorted((a, b) => a.id - b.id)).toEqual(chats);
      expect(groups.flatMap(({ section }) => section?.name ?? [])).toEqual(["Team 2", "Team 10"]);
    }),
  );
});

test("the filter finds names before threads, and takes its text literally", () => {
  const thread = { title: "周报 (draft)" };
  const byThread = { bot: { name: "Writer", role: "" }, threads: [{}, thread] };
  const byRole = { bot: { name: "Editor", role: "写周报" }, threads: [] };
  expect(filterChats([byThread, byRole], " 周")).toEqual([
    { chat: byRole },
    { chat: byThread, thread },
  ]);
  expect(filterChats([byThread, byRole], "（DRAFT")).toEqual([{ chat: byThread, thread }]);
  expect(filterChats([byThread, byRole], ".*")).toEqual([]);
});
