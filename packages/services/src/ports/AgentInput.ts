import type { CrewError } from "@dsh-crew/domain";
import type { Effect } from "effect";

export interface AgentImage {
  readonly path: string;
  readonly mediaType: string;
  readonly bytes: number;
}

/** Something for the model to read. A session takes each id once and ignores repeats. */
export interface AgentInput {
  readonly id: string;
  /** `user` is the person's own words; all else is `context`. */
  readonly from: "user" | "context";
  readonly text: string;
  /** A model that takes no images gets a placeholder for each. */
  readonly images?: ReadonlyArray<AgentImage>;
}

export interface ImageHandlers {
  /** Called when a text-only model first gets a placeholder for an image, a tool's included. */
  readonly onImagesWithheld?: (model: string) => Effect.Effect<void, CrewError>;
}
