import type { ComponentType } from "react";

/** The part of DSH's client that we use. It is the same on hosts 0.1 and 0.2. */
export interface ClientHost {
  effect(start: () => () => void): void;
  readonly slots: {
    /** Waits for the slot, so that a host without it simply shows nothing there. */
    inject(name: string, register: () => () => void): void;
    register<Props>(
      entry: { name: string; id: string; order: number },
      component: ComponentType<Props>,
    ): () => void;
  };
  readonly locale: {
    getLocale(): { active: string };
    subscribe(listener: () => void): () => void;
  };
}

declare global {
  /** Set by DSH Desktop, whose page is not served from the host's address. */
  var __DSH_TRANSPORT__: { streamBaseUrl?: string } | undefined;
  /** How the loader hands the host's React to the lazily loaded half. See `vite.config.ts`. */
  var __DSH_CREW_REACT__: Record<string, unknown> | undefined;
}
