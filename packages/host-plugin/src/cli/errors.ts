import { Data } from "effect";

/** The command line itself is wrong. Exit status 2. */
export class UsageError extends Data.TaggedError("UsageError")<{ readonly message: string }> {}

/** The command ran and did not succeed. Exit status 1. */
export class CommandFailed extends Data.TaggedError("CommandFailed")<{
  readonly message: string;
}> {}
