import { Schema } from "effect";
import { Permission } from "../tiers/policy.ts";

// A card waits for the user. It leaves `pending` exactly once, and is `expired` if its turn ends first.

export const ApprovalDecision = Schema.Literals(["allowedOnce", "allowedForRun", "refused"]);
export type ApprovalDecision = typeof ApprovalDecision.Type;

export const ApprovalCard = Schema.Struct({
  type: Schema.Literal("approval"),
  status: Schema.Literals(["pending", "expired", ...ApprovalDecision.literals]),
  tool: Schema.String,
  permission: Permission,
  /** The whole command, or the real path to be written. Never shortened. */
  subject: Schema.String,
  /** Whatever else the call would do: the folder it runs in, the new content, or its arguments. */
  detail: Schema.String,
  /** The model's own account of why. It is a claim, not a fact. */
  purpose: Schema.String,
  bySubAgent: Schema.Boolean,
});
export type ApprovalCard = typeof ApprovalCard.Type;

export const Question = Schema.Struct({
  question: Schema.String,
  options: Schema.Array(
    Schema.Struct({ label: Schema.String, description: Schema.optionalKey(Schema.String) }),
  ),
  multiple: Schema.Boolean,
});
export type Question = typeof Question.Type;

/** For each question in order, the options chosen and anything typed. */
export const Answers = Schema.Array(Schema.Array(Schema.String));
export type Answers = typeof Answers.Type;

export const QuestionCard = Schema.Struct({
  type: Schema.Literal("question"),
  /** `skipped` means that the user declined to answer, or wrote a message instead. */
  status: Schema.Literals(["pending", "expired", "answered", "skipped"]),
  questions: Schema.Array(Question),
  answers: Answers,
});
export type QuestionCard = typeof QuestionCard.Type;

export type Card = ApprovalCard | QuestionCard;

/** A part that is drawn as a card. It is always its message's only part. */
export const CardPart = Schema.Union([ApprovalCard, QuestionCard]);
export type CardPart = typeof CardPart.Type;

export const cardText = (card: CardPart): string =>
  card.type === "approval"
    ? `[${card.tool}: ${card.status}] ${card.subject}`
    : card.questions
        .map(({ question }, index) => [question, ...(card.answers[index] ?? [])].join("\n→ "))
        .join("\n");
