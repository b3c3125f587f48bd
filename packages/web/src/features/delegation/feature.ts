import type { Feature } from "../../app/Feature.ts";
import { teamCapability } from "../team/capability.ts";
import { TasksUnderWay } from "./TasksUnderWay.tsx";

export const feature: Feature = {
  capability: teamCapability,
  aboveComposer: [{ id: "delegation", order: 5, Component: TasksUnderWay }],
};
