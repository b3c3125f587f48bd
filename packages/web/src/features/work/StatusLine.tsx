import { describeStep } from "@dsh-crew/domain";
import type { ReactElement } from "react";
import type { SessionProps } from "../../app/WorkFeature.ts";
import { ActivityLine } from "../../ui/ActivityLine.tsx";
import { useText } from "../../ui/language.ts";
import { Spinner } from "../../ui/Spinner.tsx";
import { useProgress } from "./useProgress.ts";

const text = {
  thinking: { en: "Thinking", zh: "正在思考" },
  writing: { en: "Writing", zh: "正在回复" },
};

/** Enough to find the one that still runs among calls made together. */
const actions = 10;

/** What the agent is doing, and for how long it has worked on this turn. */
export const StatusLine = (props: SessionProps & { isWriting: boolean }): ReactElement => {
  const t = useText();
  const { data } = useProgress({ sessionId: props.session.id, actions });
  const action = data?.actions.findLast(({ status }) => status === "running");
  const otherwise = props.isWriting ? text.writing : text.thinking;
  const since = data && data.turn > 0 && !data.ending ? data.startedAt : undefined;
  return (
    <ActivityLine icon={<Spinner size={14} />} since={since}>
      {t(action ? describeStep(action) : otherwise)}
    </ActivityLine>
  );
};
