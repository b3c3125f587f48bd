import "../ui/theme.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { Tooltip } from "radix-ui";
import { type ReactElement, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "../data/cache.ts";
import { openClient } from "../data/client.ts";
import { followFeed } from "../data/feed.ts";
import type { Shell } from "../shell/Shell.ts";
import { LanguageContext } from "../ui/language.ts";
import { PortalContext } from "../ui/portal.ts";
import { Toaster } from "../ui/Toaster.tsx";
import { App } from "./App.tsx";
import type { Feature } from "./Feature.ts";
import { FeaturesContext } from "./registry.ts";

const features = Object.values(
  import.meta.glob<Feature>("../features/*/feature.ts", { eager: true, import: "feature" }),
);

const Root = ({ shell }: { shell: Shell }): ReactElement => {
  const language = useSyncExternalStore(shell.onLanguageChange, shell.language);
  const [portal, setPortal] = useState<HTMLElement | null>(null);
  return (
    <div className="crew" lang={language === "zh" ? "zh-CN" : "en"} ref={setPortal}>
      <QueryClientProvider client={queryClient}>
        <LanguageContext.Provider value={language}>
          <PortalContext.Provider value={portal}>
            <FeaturesContext.Provider value={features}>
              <Tooltip.Provider delayDuration={400}>
                <App onLeave={shell.leave} />
                <Toaster />
              </Tooltip.Provider>
            </FeaturesContext.Provider>
          </PortalContext.Provider>
        </LanguageContext.Provider>
      </QueryClientProvider>
    </div>
  );
};

export const mountApp = (element: HTMLElement, shell: Shell): (() => void) => {
  const runtime = openClient(shell.hostUrl);
  runtime.runFork(followFeed);
  const root = createRoot(element);
  root.render(<Root shell={shell} />);
  return () => {
    root.unmount();
    void runtime.dispose();
  };
};
