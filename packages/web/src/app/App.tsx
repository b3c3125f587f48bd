import { SquareTerminal } from "lucide-react";
import { type ReactElement, type ReactNode, Suspense } from "react";
import { useFeed } from "../data/feed.ts";
import { IconButton } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { Spinner } from "../ui/Spinner.tsx";
import { ErrorBoundary, ErrorState, LoadingState } from "../ui/States.tsx";
import styles from "./App.module.css";
import { useDialog, useEntries, useRegistry } from "./registry.ts";
import { addressOf, navigate, useRoute } from "./route.ts";

const text = {
  navigation: { en: "Bot mode", zh: "Bot 模式" },
  work: { en: "Work mode", zh: "工作模式" },
  reconnecting: { en: "Reconnecting to DSH…", zh: "正在重新连接 DSH…" },
};

/** Nothing is fetched before the feed has answered, or changes in between could be missed. */
const WhenConnected = ({ children }: { children: ReactNode }): ReactNode => {
  const failure = useFeed((feed) => feed.failure);
  const hasAnswered = useFeed((feed) => feed.seq !== undefined);
  if (failure) return <ErrorState error={failure} onRetry={() => location.reload()} />;
  return hasAnswered ? children : <LoadingState />;
};

const OfflineNotice = (): ReactNode => {
  const t = useText();
  const isOffline = useFeed((feed) => feed.status === "offline" && !feed.failure);
  if (!isOffline) return null;
  return (
    <output className={styles.offline}>
      <Spinner />
      {t(text.reconnecting)}
    </output>
  );
};

export const App = ({ onLeave }: { onLeave: () => void }): ReactElement => {
  const t = useText();
  const { path, params } = useRoute();
  const pages = useEntries("pages");
  const { isSettled } = useRegistry();
  // An address that names no page yet may belong to one whose switch is still being read.
  const page =
    pages.find(({ id }) => id === path[0]) ?? (isSettled || !path[0] ? pages[0] : undefined);
  const overlays = useEntries("overlays");
  const OpenDialog = useDialog(params.get("dialog"));

  return (
    <div className={styles.app}>
      <nav className={styles.rail} aria-label={t(text.navigation)}>
        {pages.map(({ id, icon, label }) => (
          <IconButton
            key={id}
            className={id === "settings" ? styles.atBottom : undefined}
            icon={icon}
            label={t(label)}
            tooltipSide="right"
            aria-current={id === page?.id ? "page" : undefined}
            onClick={() => navigate(addressOf([id]))}
          />
        ))}
        <IconButton
          icon={SquareTerminal}
          label={t(text.work)}
          tooltipSide="right"
          onClick={onLeave}
        />
      </nav>
      <main className={styles.page}>
        <WhenConnected>
          <ErrorBoundary key={page?.id}>
            <Suspense fallback={<LoadingState />}>
              {page && <page.Component path={path.slice(1)} />}
            </Suspense>
            <Suspense>{OpenDialog && <OpenDialog params={params} />}</Suspense>
          </ErrorBoundary>
          {overlays.map(({ id, Component }) => (
            <ErrorBoundary key={id} fallback={false}>
              <Suspense>
                <Component />
              </Suspense>
            </ErrorBoundary>
          ))}
        </WhenConnected>
      </main>
      <OfflineNotice />
    </div>
  );
};
