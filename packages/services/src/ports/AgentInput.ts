/** Something for the model to read. A session takes each id once and ignores repeats. */
export interface AgentInput {
  readonly id: string;
  /** `user` is the person's own words; all else is `context`. */
  readonly from: "user" | "context";
  readonly text: string;
}
