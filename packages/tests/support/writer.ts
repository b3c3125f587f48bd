// A second process for store tests: appends messages to a home, printing each once it is acknowledged.
import { firstThreadId } from "@dsh-crew/domain";
import { crewLayer, layerNoHost, Messages, Paths, Store } from "@dsh-crew/services";
import { Effect, Layer } from "effect";

const [home, count] = process.argv.slice(2);

await Effect.gen(function* () {
  const store = yield* Store;
  const messages = yield* Messages;
  for (let index = 0; index < Number(count); index++) {
    const parts = [{ type: "text", text: `${process.pid} ${index}` }];
    const message = { threadId: firstThreadId, author: { kind: "user" }, parts };
    console.log((yield* store.write(messages.append(message))).id);
  }
}).pipe(
  Effect.provide(Layer.provide(crewLayer, [layerNoHost, Paths.layer(home)])),
  Effect.runPromise,
);
