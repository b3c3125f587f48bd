import { type Effect, Predicate, type Scope } from "effect";
import { type Host, wheneverPresent } from "./host.ts";

export type Method = (request: unknown, ...rest: Array<unknown>) => unknown;

type AnyMethod = (...args: Array<never>) => unknown;

/** Gives the function that puts the method back. A host that lacks it is left as it is. */
export const wrap = <Wrapped extends AnyMethod = Method>(
  root: unknown,
  path: string,
  around: (original: Wrapped) => Wrapped,
): (() => void) => {
  const [name = "", group] = path.split(".").toReversed();
  const owner = (group && Predicate.hasProperty(root, group) ? root[group] : root) as Record<
    string,
    Wrapped
  >;
  const original = owner[name];
  if (!original) return () => undefined;
  owner[name] = around(original.bind(owner) as Wrapped);
  return () => void (owner[name] = original);
};

/** Wraps some of a service's methods, whenever the host has that service, until the scope closes. */
export const wrapService = <Wrapped extends AnyMethod = Method>(
  host: Host,
  name: string,
  paths: ReadonlyArray<string>,
  around: (original: Wrapped) => Wrapped,
): Effect.Effect<void, never, Scope.Scope> =>
  wheneverPresent(host, name, (ready) => {
    const unwrappers = paths.map((path) => wrap(ready.get(name), path, around));
    return () => unwrappers.forEach((unwrap) => unwrap());
  });
