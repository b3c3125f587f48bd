import { CircleAlert, RotateCw } from "lucide-react";
import { Component, type ReactElement, type ReactNode } from "react";
import { errorText } from "../data/client.ts";
import { Button } from "./Button.tsx";
import { useText } from "./language.ts";
import { Spinner } from "./Spinner.tsx";
import styles from "./States.module.css";

const text = {
  loading: { en: "Loading", zh: "加载中" },
  retry: { en: "Try again", zh: "重试" },
};

interface EmptyStateProps {
  readonly picture: ReactNode;
  readonly title: string;
  readonly description?: string;
  /** The next step. */
  readonly children?: ReactNode;
}

export const EmptyState = (props: EmptyStateProps): ReactElement => (
  <div className={styles.state}>
    {props.picture}
    <h2>{props.title}</h2>
    {props.description && <p>{props.description}</p>}
    {props.children}
  </div>
);

export const LoadingState = (): ReactElement => {
  const t = useText();
  return (
    <output className={styles.loading} aria-label={t(text.loading)}>
      <Spinner size={20} />
    </output>
  );
};

export const ErrorState = (props: { error: unknown; onRetry: () => unknown }): ReactElement => {
  const t = useText();
  return (
    <div className={styles.state} role="alert">
      <CircleAlert size={28} strokeWidth={1.5} color="var(--danger)" />
      <p>{t(errorText(props.error))}</p>
      <Button icon={RotateCw} onClick={props.onRetry}>
        {t(text.retry)}
      </Button>
    </div>
  );
};

interface LoadedProps<Data> {
  readonly query: { readonly data: Data | undefined; readonly error: unknown; refetch(): unknown };
  readonly children: (data: Data) => ReactNode;
}

/** Draws a query's data, or else its loading or error state. */
export const Loaded = <Data,>({ query, children }: LoadedProps<Data>): ReactNode => {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <ErrorState error={query.error} onRetry={() => query.refetch()} />;
  return <LoadingState />;
};

interface BoundaryProps {
  readonly children: ReactNode;
  /** Shown in place of the usual error state. */
  readonly fallback?: ReactNode;
}

/** Keeps a crash in one part of the page from taking the rest with it. */
export class ErrorBoundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    const retry = (): void => this.setState({ error: undefined });
    return this.props.fallback ?? <ErrorState error={error} onRetry={retry} />;
  }
}
