import { Cpu } from "lucide-react";
import type { Feature } from "../../app/Feature.ts";
import { AddModelDialog } from "./AddModelDialog.tsx";
import { HealthPage } from "./health/HealthPage.tsx";
import { ModelPage } from "./routes/ModelPage.tsx";

export const feature: Feature = {
  dialogs: { "add-model": AddModelDialog },
  botPages: [
    { id: "model", order: 10, label: { en: "Model", zh: "模型" }, icon: Cpu, Component: ModelPage },
  ],
  settingsPages: [
    {
      id: "models",
      order: 10,
      label: { en: "Models", zh: "模型" },
      icon: Cpu,
      Component: HealthPage,
    },
  ],
};
