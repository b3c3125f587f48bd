import { useMemo, useSyncExternalStore } from "react";
import { botModeHash, isBotModeHash } from "../shell/Shell.ts";

/** An address of the form `#crew/page/…?dialog=…`. */
export interface Route {
  readonly path: ReadonlyArray<string>;
  readonly params: URLSearchParams;
}

type Params = Readonly<Record<string, string>>;

let lastHash = botModeHash;

/** While the user is in Work, Bot mode stays where it was. */
const currentHash = (): string => {
  if (isBotModeHash(location.hash)) lastHash = location.hash;
  return lastHash;
};

const subscribe = (listener: () => void): (() => void) => {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
};

const parse = (hash: string): Route => {
  const url = new URL(hash.slice(1), "route:/");
  return { path: url.pathname.split("/").slice(2).filter(Boolean), params: url.searchParams };
};

export const useRoute = (): Route => {
  const hash = useSyncExternalStore(subscribe, currentHash);
  return useMemo(() => parse(hash), [hash]);
};

export const useIsInBotMode = (): boolean =>
  useSyncExternalStore(subscribe, () => isBotModeHash(location.hash));

export const addressOf = (path: ReadonlyArray<string>, params: Params = {}): string => {
  const query = new URLSearchParams(params).toString();
  return [botModeHash, ...path].join("/") + (query && `?${query}`);
};

/** `replace` leaves no step for Back. */
export const navigate = (address: string, { replace = false } = {}): void => {
  if (!isBotModeHash(location.hash)) return;
  if (replace) location.replace(address);
  else location.hash = address;
};

/** Opens one of the features' dialogs over the current page. */
export const openDialog = (dialog: string, params: Params = {}, { replace = false } = {}): void =>
  navigate(addressOf(parse(currentHash()).path, { dialog, ...params }), { replace });

export const closeDialog = (): void =>
  navigate(addressOf(parse(currentHash()).path), { replace: true });
