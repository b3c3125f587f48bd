import type { AdvanceApproval } from "@dsh-crew/domain";
import type { ReactElement, ReactNode } from "react";
import { CoverageView, RuleList, RuleWording } from "../tiers/CoverageView.tsx";

const sameCall = {
  en: "Only this very call, word for word",
  zh: "仅限与这次完全相同的调用",
};

interface ApprovalListProps {
  readonly approvals: ReadonlyArray<AdvanceApproval>;
  readonly actionFor?: (approval: AdvanceApproval) => ReactNode;
}

/** Says exactly what each advance approval covers. */
export const ApprovalList = ({ approvals, actionFor }: ApprovalListProps): ReactElement => (
  <RuleList>
    {approvals.map((approval) => (
      <li key={approval.id}>
        {approval.covers ? (
          <CoverageView covers={approval.covers} />
        ) : (
          <RuleWording subject={approval.subject} extent={sameCall} />
        )}
        {actionFor?.(approval)}
      </li>
    ))}
  </RuleList>
);
