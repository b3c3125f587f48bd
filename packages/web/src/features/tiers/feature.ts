import { ListChecks } from "lucide-react";
import type { Feature } from "../../app/Feature.ts";
import { Pins } from "./Pins.tsx";
import { RulesPage } from "./RulesPage.tsx";

export const feature: Feature = {
  aboveComposer: [{ id: "pins", order: 0, Component: Pins }],
  botPages: [
    {
      id: "rules",
      order: 25,
      label: { en: "Always allowed", zh: "始终允许" },
      icon: ListChecks,
      Component: RulesPage,
    },
  ],
};
