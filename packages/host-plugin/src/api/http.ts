import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { CrewError, LimitExceeded, limits } from "@dsh-crew/domain";
import { rpcPath } from "@dsh-crew/rpc";
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer";
import { ByteSize, Effect, FileSystem, Layer, Schema, type Scope } from "effect";
import {
  HttpPlatform,
  HttpRouter,
  HttpServerRequest,
  HttpServerResponse,
  HttpStaticServer,
} from "effect/http";
import { RpcServer } from "effect/rpc";
import { WebSocketServer } from "ws";
import { Routes } from "./Routes.ts";
import { type Handlers, serveRpc } from "./serveRpc.ts";

/** Node's handlers for everything under `/api/crew`. The caller has checked who is asking. */
export interface HttpHandlers {
  readonly onRequest: (request: IncomingMessage, response: ServerResponse) => void;
  readonly onUpgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

const maxBytes = limits.requestBytes.max;

const encodeError = Schema.encodeSync(CrewError);

const errorResponse = (error: CrewError, status: number): HttpServerResponse.HttpServerResponse =>
  HttpServerResponse.jsonUnsafe(
    { ...(encodeError(error) as object), message: error.message },
    { status },
  );

const tooLarge = errorResponse(new LimitExceeded({ limit: "requestBytes" }), 413);

const rpcRoute = HttpRouter.use(
  Effect.fnUntraced(function* (router) {
    const { httpEffect } = yield* serveRpc(RpcServer.makeProtocolWithHttpEffect());
    const answer = Effect.gen(function* () {
      const request = yield* HttpServerRequest.HttpServerRequest;
      if (Number(request.headers["content-length"]) > maxBytes) return tooLarge;
      if (!(yield* Effect.isSuccess(request.text))) return tooLarge;
      return HttpServerResponse.setHeaders(yield* httpEffect, {
        // Without these, a proxy such as nginx holds streamed text back and sends it in lumps.
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
      });
    }).pipe(Effect.provideService(HttpServerRequest.MaxBodySize, ByteSize.bytes(maxBytes)));
    yield* router.add("POST", rpcPath, answer);
  }),
);

const statusByError: Partial<Record<CrewError["_tag"], number>> = {
  InvalidInput: 400,
  Refused: 403,
  NotFound: 404,
  LimitExceeded: 413,
};

const plainRoutes = HttpRouter.use(
  Effect.fnUntraced(function* (router) {
    const platform = yield* HttpPlatform.HttpPlatform;
    const files = yield* FileSystem.FileSystem;
    for (const { method, path, handler } of yield* Routes) {
      const answer = handler.pipe(
        Effect.catch((error) =>
          Effect.succeed(errorResponse(error, statusByError[error._tag] ?? 500)),
        ),
        Effect.provideService(HttpPlatform.HttpPlatform, platform),
        Effect.provideService(FileSystem.FileSystem, files),
      );
      yield* router.add(method, path, answer);
    }
  }),
);

/** `webFolder` holds Bot mode's built files. */
export const makeHttpHandlers = Effect.fnUntraced(function* (
  webFolder: string,
): Effect.fn.Return<HttpHandlers, never, Handlers | Routes | Scope.Scope> {
  const scope = yield* Effect.scope;
  const webRoute = HttpStaticServer.layer({
    root: webFolder,
    prefix: "/api/crew/web",
    cacheControl: "no-cache",
  });
  const app = yield* HttpRouter.toHttpEffect(
    Layer.mergeAll(rpcRoute, plainRoutes, webRoute).pipe(
      Layer.provide(NodeHttpServer.layerHttpServices),
    ),
  ).pipe(Effect.orDie);

  const sockets = yield* Effect.acquireRelease(
    Effect.sync(() => new WebSocketServer({ noServer: true, maxPayload: maxBytes })),
    (server) =>
      Effect.sync(() => {
        for (const socket of server.clients) socket.terminate();
        server.close();
      }),
  );
  const { httpEffect } = yield* serveRpc(RpcServer.makeProtocolWithHttpEffectWebsocket);

  return {
    onRequest: yield* NodeHttpServer.makeHandler(app, { scope }),
    onUpgrade: yield* NodeHttpServer.makeUpgradeHandler(Effect.succeed(sockets), httpEffect, {
      scope,
    }),
  };
});
