import { type ReactNode, Suspense } from "react";
import { ErrorBoundary } from "../ui/States.tsx";
import type { ConversationProps } from "./Feature.ts";
import { useEntries } from "./registry.ts";

interface SlotProps extends ConversationProps {
  readonly name: "headerActions" | "aboveComposer" | "besideConversation";
}

/** What the features put in one place of a conversation. One that crashes is left out. */
export const Slot = ({ name, ...conversation }: SlotProps): ReactNode =>
  useEntries(name).map(({ id, Component }) => (
    <ErrorBoundary key={id} fallback={false}>
      <Suspense>
        <Component {...conversation} />
      </Suspense>
    </ErrorBoundary>
  ));
