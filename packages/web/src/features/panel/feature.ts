import type { Feature } from "../../app/Feature.ts";
import { PanelButton, SidePanel } from "./SidePanel.tsx";

export const feature: Feature = {
  headerActions: [{ id: "panel", order: 90, Component: PanelButton }],
  besideConversation: [{ id: "panel", order: 90, Component: SidePanel }],
};
