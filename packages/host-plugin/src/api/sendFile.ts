import { basename, dirname } from "node:path";
import { NotFound } from "@dsh-crew/domain";
import * as NodePath from "@effect/platform-node/NodePath";
import { Effect } from "effect";
import { HttpServerRequest, HttpServerResponse, HttpStaticServer } from "effect/http";
import type { Route } from "./Routes.ts";

/** RFC 8187 allows fewer bare characters than `encodeURIComponent` leaves. */
export const encodeFileName = (name: string): string =>
  encodeURIComponent(name).replaceAll(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);

/** Answers with a file, or with the byte range that a player asks for in order to seek. */
export const sendFile = (path: string, headers: Record<string, string>): Route["handler"] =>
  HttpStaticServer.make({ root: dirname(path), index: undefined }).pipe(
    Effect.flatten,
    Effect.updateService(HttpServerRequest.HttpServerRequest, (request) =>
      request.modify({ url: `/${encodeURIComponent(basename(path))}` }),
    ),
    Effect.provide(NodePath.layer),
    Effect.mapBoth({
      onSuccess: HttpServerResponse.setHeaders(headers),
      onFailure: () => new NotFound({ kind: "file", name: basename(path) }),
    }),
  );
