import type { Bot, Localized } from "@dsh-crew/domain";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";

/** Something with a place in a menu or a list of tabs. Lower `order` comes first. */
interface Entry<Props> {
  readonly id: string;
  readonly order: number;
  readonly label: Localized;
  readonly icon: LucideIcon;
  readonly Component: ComponentType<Props>;
}

/** What a capability adds to Bot mode. Each `features/<name>/feature.ts` exports one. */
export interface Feature {
  /** Whole views, at `#crew/<id>/…`, each with a button in the navigation rail. */
  readonly pages?: ReadonlyArray<Entry<{ path: ReadonlyArray<string> }>>;
  /** Pages of a bot's settings. */
  readonly botPages?: ReadonlyArray<Entry<{ bot: Bot }>>;
  /** By the name that `openDialog` takes. */
  readonly dialogs?: Readonly<Record<string, ComponentType<{ params: URLSearchParams }>>>;
}
