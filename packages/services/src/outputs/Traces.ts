import { fileEffectOf, type Step } from "@dsh-crew/domain";
import { Option, Predicate, Schema } from "effect";

export interface Period {
  readonly from: number;
  readonly to: number;
}

/** What a turn's steps and words tell of the files that it may have made. */
export interface Traces {
  /** The paths given to file tools, as the model wrote them. */
  readonly written: ReadonlyArray<string>;
  readonly edited: ReadonlyArray<string>;
  /** When tools ran that may write anywhere, in order. */
  readonly commands: ReadonlyArray<Period>;
  /** The arguments of the steps that could write, and the bot's replies. Never a tool's result. */
  readonly words: string;
}

const decodeArguments = Schema.decodeUnknownOption(
  Schema.fromJsonString(Schema.Record(Schema.String, Schema.Unknown)),
);

/** A long input is stored cut short, and then is no longer JSON. */
const argumentsOf = (step: Step): Readonly<Record<string, unknown>> =>
  Option.getOrElse(decodeArguments(step.input), () => ({
    input: step.input.replaceAll(/\\[nt]/g, " "),
  }));

const pathOf = (step: Step): string => {
  const path = argumentsOf(step)["file_path"];
  return Predicate.isString(path) ? path : step.subject;
};

export const tracesOf = (
  steps: ReadonlyArray<Step>,
  replies: ReadonlyArray<string>,
  endedAt: number,
): Traces => {
  const writing = steps.filter(
    (step) => step.status !== "refused" && fileEffectOf(step.tool) !== "none",
  );
  const pathsOf = (effect: ReturnType<typeof fileEffectOf>): Array<string> =>
    writing
      .filter((step) => step.status === "done" && fileEffectOf(step.tool) === effect)
      .map(pathOf);
  return {
    written: pathsOf("writesOne"),
    edited: pathsOf("editsOne"),
    commands: writing
      .filter((step) => fileEffectOf(step.tool) === "any")
      .map((step) => ({ from: step.startedAt, to: step.endedAt ?? endedAt })),
    words: [...writing.flatMap((step) => Object.values(argumentsOf(step))), ...replies]
      .filter(Predicate.isString)
      .join("\n"),
  };
};

/** File times have fractions of a millisecond, and periods do not. */
export const isDuring = (fileTime: number, { from, to }: Period): boolean =>
  fileTime >= from && fileTime < to + 1;
