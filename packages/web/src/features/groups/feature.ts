import type { Feature } from "../../app/Feature.ts";
import { ProgressTrack } from "./ProgressTrack.tsx";
import { SilentRoomNotice } from "./SilentRoomNotice.tsx";

export const feature: Feature = {
  aboveComposer: [
    { id: "silentRoom", order: 5, Component: SilentRoomNotice },
    { id: "progress", order: 90, Component: ProgressTrack },
  ],
};
