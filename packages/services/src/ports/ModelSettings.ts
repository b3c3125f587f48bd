import type { CrewError } from "@dsh-crew/domain";
import type { Effect, Schema } from "effect";

export interface ModelSetting {
  /** What the user knows it by. */
  readonly label: string;
  /** It holds no key and no header. */
  readonly value: Schema.Json;
}

/** The host's model providers and its default model, as they stood when they were read. */
export interface ModelSettings {
  /** Tells apart the hosts that share a store and each have settings of their own. */
  readonly place: string;
  /** Those that would work on another device, by a name that is the same there. */
  readonly shared: ReadonlyMap<string, ModelSetting>;
  /** The keys that the shared providers use, each with its provider's label. */
  readonly keyNames: ReadonlyMap<string, string>;
  /** Why a name is not shared. `unset` is where nothing shows that it was ever taken out. */
  absenceOf(name: string): "deleted" | "local" | "unset";
  /** The name of a key that `value` would send to an address where nothing here sends it. */
  keyRedirectedBy(name: string, value: Schema.Json | undefined): string | undefined;
  /** The name of the default model's setting. It is only written once its provider is here. */
  readonly defaultName: string;
  /**
   * Backs the settings up first. All that is local stays. `undefined` deletes. It gives `false` if
   * the setting has to wait.
   */
  write(name: string, value: Schema.Json | undefined): Effect.Effect<boolean, CrewError>;
}
