import type { FeedEvent } from "../store/feed.ts";
import type { LiveTurn } from "./LiveTurn.ts";

export type LiveTurnMap = ReadonlyMap<number, LiveTurn>;

const eventsFor = (sent: LiveTurn | undefined, turn: LiveTurn): Array<FeedEvent> => {
  if (sent === turn) return [];
  if (!sent?.draft || sent.draft.id !== turn.draft?.id || sent.activity !== turn.activity) {
    return [{ _tag: "Live", turn }];
  }
  const text = turn.draft.text.slice(sent.draft.text.length);
  const reasoning = turn.draft.reasoning.slice(sent.draft.reasoning.length);
  return [{ _tag: "Delta", key: turn.key, ...(text && { text }), ...(reasoning && { reasoning }) }];
};

/** The events that take a client from `sent` to `current`. A draft only grows while its id stays. */
export const diffLiveTurns = (sent: LiveTurnMap, current: LiveTurnMap): Array<FeedEvent> => [
  ...[...sent.keys()]
    .filter((key) => !current.has(key))
    .map((key): FeedEvent => ({ _tag: "LiveEnded", key })),
  ...[...current.values()].flatMap((turn) => eventsFor(sent.get(turn.key), turn)),
];

/** The client's side of `diffLiveTurns`. Events of no concern return `turns` itself. */
export const applyLiveEvent = (turns: LiveTurnMap, event: FeedEvent): LiveTurnMap => {
  switch (event._tag) {
    case "Hello":
      return new Map();
    case "Changes":
      return turns;
    case "Live":
      return new Map(turns).set(event.turn.key, event.turn);
    case "LiveEnded":
      return new Map([...turns].filter(([key]) => key !== event.key));
    case "Delta": {
      const turn = turns.get(event.key);
      if (!turn?.draft) return turns;
      const text = turn.draft.text + (event.text ?? "");
      const reasoning = turn.draft.reasoning + (event.reasoning ?? "");
      return new Map(turns).set(turn.key, { ...turn, draft: { ...turn.draft, text, reasoning } });
    }
  }
};
