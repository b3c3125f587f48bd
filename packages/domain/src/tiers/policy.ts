import { Schema } from "effect";
import type { Tier } from "./Tier.ts";

/** Where a real path lies. `protected` is the host's own data, which holds keys and chats. */
export type Place = "own" | "elsewhere" | "protected";

/** What a tool call would do, as far as tiers care. */
export type Access =
  | { readonly kind: "harmless" }
  | { readonly kind: "read"; readonly place: Place }
  | { readonly kind: "write"; readonly place: Place }
  | { readonly kind: "shell" }
  /** Any tool that we do not know, MCP tools included. It counts as a write. */
  | { readonly kind: "other" };

/** What the user is asked to grant. */
export const Permission = Schema.Literals(["shell", "write", "other"]);
export type Permission = typeof Permission.Type;

export type Judgement =
  | { readonly verdict: "allow" }
  | { readonly verdict: "ask"; readonly permission: Permission }
  | { readonly verdict: "deny"; readonly because: "viewTier" | "protected" };

export const judge = (tier: Tier, access: Access): Judgement => {
  if ("place" in access && access.place === "protected") {
    return { verdict: "deny", because: "protected" };
  }
  if (access.kind === "harmless" || access.kind === "read" || tier === "full") {
    return { verdict: "allow" };
  }
  if (tier === "view") return { verdict: "deny", because: "viewTier" };
  if (access.kind === "write" && access.place === "own") return { verdict: "allow" };
  return { verdict: "ask", permission: access.kind };
};
