import { maxHandOnDepth, type Run, type Speaker } from "@dsh-crew/domain";
import { Effect } from "effect";
import { type Read, Store } from "../store/Store.ts";

/** A run's order of speaking. In a group room it is kept on the run, where the progress track reads it. */
export interface Floor {
  readonly speakers: () => ReadonlyArray<Speaker>;
  add(speakers: ReadonlyArray<Speaker>): Read<void>;
  mark(place: number, status: Speaker["status"]): Read<void>;
  /** The places of those who may speak next, side by side if there are lanes for it. */
  readonly nextWave: () => Array<number>;
}

export const makeFloor = Effect.fnUntraced(function* (
  run: Run,
  isShown: boolean,
): Effect.fn.Return<Floor, never, Store> {
  const store = yield* Store;
  let speakers: ReadonlyArray<Speaker> = [];

  const save = Effect.gen(function* () {
    const stored = yield* store.find("run", run.id);
    if (stored) yield* store.put("run", { ...stored, speakers });
  });
  const change = (apply: () => ReadonlyArray<Speaker>): Read<void> =>
    Effect.suspend(() => {
      speakers = apply();
      return isShown ? store.write(save) : Effect.void;
    });

  // A wave is one round, and has no bot twice: a session takes one turn at a time.
  const nextWave = (): Array<number> => {
    const wave = new Map<Speaker, number>();
    for (const [place, speaker] of speakers.entries()) {
      if (speaker.status !== "waiting" || speaker.depth > maxHandOnDepth) continue;
      const clashes = ({ botId, round }: Speaker): boolean =>
        botId === speaker.botId || round !== speaker.round;
      if ([...wave.keys()].some(clashes)) break;
      wave.set(speaker, place);
    }
    return [...wave.values()];
  };

  return {
    speakers: () => speakers,
    add: (added) => (added.length > 0 ? change(() => [...speakers, ...added]) : Effect.void),
    mark: (place, status) =>
      change(() =>
        speakers.map((speaker, at) => (at === place ? { ...speaker, status } : speaker)),
      ),
    nextWave,
  };
});
