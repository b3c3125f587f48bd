import { type ModelCheck, modelKey, type ModelRoute } from "@dsh-crew/domain";
import { create } from "zustand";
import { callRpc } from "../../../data/client.ts";

interface HealthCheck {
  readonly routes: ReadonlyArray<ModelRoute>;
  /** By `modelKey`. */
  readonly results: ReadonlyMap<string, ModelCheck>;
  /** Present while it runs. */
  readonly controller: AbortController | undefined;
  /** Why it broke off. This is never a model's own failure. */
  readonly error: unknown;
}

/** Few enough that the check does not cause the rate limits that it would then report. */
const probesAtOnce = 3;

/** The latest check. It goes on, and keeps its results, while the settings are closed. */
export const useHealthCheck = create<HealthCheck>(() => ({
  routes: [],
  results: new Map(),
  controller: undefined,
  error: undefined,
}));

export const stopHealthCheck = (): void => {
  useHealthCheck.getState().controller?.abort();
  useHealthCheck.setState({ controller: undefined });
};

/** For when the models have changed, so that an old verdict cannot get a mended route removed. */
export const forgetHealthCheck = (): void => {
  stopHealthCheck();
  useHealthCheck.setState(useHealthCheck.getInitialState());
};

export const startHealthCheck = async (routes: ReadonlyArray<ModelRoute>): Promise<void> => {
  stopHealthCheck();
  const controller = new AbortController();
  const { signal } = controller;
  useHealthCheck.setState({ routes, results: new Map(), controller, error: undefined });

  const waiting = [...routes];
  const probeNext = async (): Promise<void> => {
    const route = waiting.shift();
    if (!route) return;
    const check = await callRpc("models.check", { route });
    if (signal.aborted) return;
    useHealthCheck.setState(({ results }) => ({
      results: new Map(results).set(modelKey(route), check),
    }));
    await probeNext();
  };

  try {
    await Promise.all(Array.from({ length: probesAtOnce }, probeNext));
  } catch (error) {
    if (!signal.aborted) useHealthCheck.setState({ error });
  }
  if (!signal.aborted) stopHealthCheck();
};
