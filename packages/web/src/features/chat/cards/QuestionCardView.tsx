import type { MessageId, Question, QuestionCard } from "@dsh-crew/domain";
import { type ReactElement, useState } from "react";
import { useRpcMutation } from "../../../data/hooks.ts";
import { Button } from "../../../ui/Button.tsx";
import { ButtonRow } from "../../../ui/ButtonRow.tsx";
import { Choices } from "../../../ui/Choices.tsx";
import { Form, TextField } from "../../../ui/Form.tsx";
import { useText } from "../../../ui/language.ts";
import { toggled } from "../../../ui/toggled.ts";
import { sharedWords } from "../../../ui/words.ts";
import { SealedText } from "../../secrets/SealedText.tsx";
import { CardFrame, CardNote } from "./CardFrame.tsx";
import { questionLook } from "./looks.ts";

const text = {
  other: { en: "Or in your own words", zh: "或者自己填写" },
  answer: { en: "Answer", zh: "提交" },
};

const outcomes = {
  answered: { en: "Answered", zh: "已回答" },
  skipped: { en: "Skipped", zh: "已跳过" },
  expired: { en: "Expired", zh: "已过期" },
};

interface Reply {
  readonly picked: ReadonlyArray<string>;
  readonly typed: string;
}

const noReply: Reply = { picked: [], typed: "" };

const answerOf = ({ picked, typed }: Reply): Array<string> =>
  [...picked, typed.trim()].filter((part) => part !== "");

interface QuestionFieldsProps {
  readonly question: Question;
  readonly reply: Reply;
  readonly onChange: (reply: Reply) => void;
}

const QuestionFields = ({ question, reply, onChange }: QuestionFieldsProps): ReactElement => {
  const t = useText();
  const { options, multiple } = question;

  return (
    <>
      {options.length > 0 && (
        <Choices
          legend={question.question}
          choices={options.map((option) => ({ ...option, value: option.label }))}
          multiple={multiple}
          chosen={reply.picked}
          onPick={(label) =>
            onChange(
              multiple
                ? { ...reply, picked: toggled(reply.picked, label) }
                : { picked: [label], typed: "" },
            )
          }
        />
      )}
      <TextField
        label={options.length > 0 ? t(text.other) : question.question}
        value={reply.typed}
        onChange={(typed) => onChange({ picked: multiple ? reply.picked : [], typed })}
      />
    </>
  );
};

interface QuestionCardProps {
  readonly messageId: MessageId;
  readonly card: QuestionCard;
}

const QuestionForm = ({ messageId, card }: QuestionCardProps): ReactElement => {
  const t = useText();
  const [replies, setReplies] = useState(() => card.questions.map(() => noReply));
  const answer = useRpcMutation("cards.answer");
  const answers = replies.map(answerOf);

  return (
    <Form onSubmit={() => answer.mutate({ messageId, answers })}>
      {card.questions.map((question, index) => (
        <QuestionFields
          key={question.question}
          question={question}
          reply={replies[index] ?? noReply}
          onChange={(reply) => setReplies(replies.with(index, reply))}
        />
      ))}
      <ButtonRow>
        <Button
          type="submit"
          variant="primary"
          busy={answer.isPending}
          disabled={answers.some((given) => given.length === 0)}
        >
          {t(text.answer)}
        </Button>
        <Button onClick={() => answer.mutate({ messageId, answers: null })}>
          {t(sharedWords.skip)}
        </Button>
      </ButtonRow>
    </Form>
  );
};

export const QuestionCardView = ({ messageId, card }: QuestionCardProps): ReactElement => {
  const t = useText();
  return (
    <CardFrame
      icon={questionLook.icon}
      title={t(questionLook.title)}
      outcome={card.status === "pending" ? undefined : t(outcomes[card.status])}
    >
      {card.status === "pending" ? (
        <QuestionForm messageId={messageId} card={card} />
      ) : (
        card.questions.map(({ question }, index) => (
          <div key={question}>
            <CardNote>{question}</CardNote>
            <p>
              <SealedText text={card.answers[index]?.join(" · ") ?? ""} />
            </p>
          </div>
        ))
      )}
    </CardFrame>
  );
};
