import type { Localized, ThreadId, ThreadUsage } from "@dsh-crew/domain";
import { memo } from "react";
import { useRpc } from "../../../data/hooks.ts";
import { useText } from "../../../ui/language.ts";
import styles from "./Composer.module.css";

const compact = { notation: "compact", maximumFractionDigits: 1 } as const;

const text = {
  tokens: (count: number): Localized => ({
    en: `${count.toLocaleString("en", compact)} tokens`,
    zh: `累计 ${count.toLocaleString("zh", compact)} token`,
  }),
  speed: (rate: number): Localized => ({ en: `${rate} tokens/s`, zh: `${rate} token/秒` }),
  cache: (percent: number): Localized => ({
    en: `${percent}% cache hits`,
    zh: `缓存命中 ${percent}%`,
  }),
};

const figuresOf = (usage: ThreadUsage): Array<Localized> => {
  const { cachedTokens, outputTokens, tokensPerSecond } = usage;
  const input = usage.inputTokens + cachedTokens;
  if (input === 0) return [];
  return [
    text.tokens(input + outputTokens),
    ...(tokensPerSecond ? [text.speed(Math.ceil(tokensPerSecond))] : []),
    text.cache(Math.round((cachedTokens / input) * 100)),
  ];
};

/** It keeps its height while empty, so that the first answer does not move the composer. */
export const UsageLine = memo(function UsageLine({ threadId }: { threadId: ThreadId }) {
  const t = useText();
  const { data } = useRpc("messages.usage", { threadId });
  return <p className={styles.usage}>{data && figuresOf(data).map(t).join(" · ")}</p>;
});
