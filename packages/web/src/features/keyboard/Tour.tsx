import type { Localized } from "@dsh-crew/domain";
import { Popover } from "radix-ui";
import { type ReactElement, useEffect, useState } from "react";
import { addressOf, closeDialog, navigate } from "../../app/route.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/language.ts";
import { usePortal } from "../../ui/portal.ts";
import { sharedWords } from "../../ui/words.ts";
import styles from "./Tour.module.css";

interface Stop {
  /** What to point at. Where that is not on the screen, the words stand alone. */
  readonly target: string;
  /** The address that has it, on a screen that shows one pane at a time. */
  readonly path: ReadonlyArray<string>;
  readonly side: "right" | "top" | "bottom";
  readonly title: Localized;
  readonly body: Localized;
}

const chatList = ["chat"];
const latestThread: ReadonlyArray<string> = [];

const stops: ReadonlyArray<Stop> = [
  {
    target: 'nav a[href^="#crew/chat/"]',
    path: chatList,
    side: "right",
    title: { en: "Your team", zh: "你的团队" },
    body: {
      en: "The chief takes any task. With + you add bots for particular jobs, each with its own instructions and models.",
      zh: "任何事都可以先找总管。点“+”可以添加专职的 Bot，各有自己的工作说明和模型。",
    },
  },
  {
    target: "main section div:has(> div > div > textarea)",
    path: latestThread,
    side: "top",
    title: { en: "Hand over real work", zh: "把实际的工作交给它" },
    body: {
      en: "Type a task, or drop in files and images. While a bot works, you can add to the task or stop it.",
      zh: "写下任务，或拖入文件和图片。Bot 工作时，你可以随时补充说明或叫停。",
    },
  },
  {
    target: "main section > header",
    path: latestThread,
    side: "bottom",
    title: { en: "You stay in charge", zh: "一切由你把关" },
    body: {
      en: "A bot asks before it runs a command. Up here are its permissions, its threads and the files that it made.",
      zh: "Bot 运行命令前会先征求你的同意。它的权限、对话列表和生成的文件都在这里。",
    },
  },
  {
    target: "nav",
    path: chatList,
    side: "right",
    title: { en: "Everything else", zh: "更多功能" },
    body: {
      en: "Search, usage and settings are here, with the way back to Work mode. Ctrl+K or ⌘K finds any of it.",
      zh: "搜索、用量和设置都在这里，也可以从这里回到工作模式。按 Ctrl+K 或 ⌘K 可快速查找。",
    },
  },
];

const text = {
  back: { en: "Back", zh: "上一步" },
  next: { en: "Next", zh: "下一步" },
};

type Box = Record<"left" | "top" | "width" | "height", number>;

/** Room for the card beside its target. */
const sideBySideWidth = 720;

/** Where the target is now, or `undefined` if it is not showing. It follows the layout as it settles. */
const useBoxOf = (target: string): Box | undefined => {
  const [box, setBox] = useState<Box>();
  useEffect(() => {
    const measure = (): void => {
      const rect = document.querySelector(`.crew ${target}`)?.getBoundingClientRect();
      const { left = 0, top = 0, width = 0, height = 0 } = rect ?? {};
      setBox(width > 0 ? { left, top, width, height } : undefined);
    };
    measure();
    const timer = setInterval(measure, 200);
    return () => clearInterval(timer);
  }, [target]);
  return box;
};

export const Tour = (): ReactElement => {
  const t = useText();
  const [index, setIndex] = useState(0);
  const { target, path, side, title, body } = stops[index] as Stop;
  const box = useBoxOf(target);
  const isLast = index === stops.length - 1;
  const isWide = innerWidth >= sideBySideWidth;
  const fitsAsMeant = box && (side !== "right" || isWide);
  useEffect(() => {
    if (!isWide) navigate(addressOf(path, { dialog: "tour" }), { replace: true });
  }, [isWide, path]);

  return (
    <Popover.Root open modal onOpenChange={closeDialog}>
      <Popover.Anchor className={styles.spotlight} style={box ?? { left: "50%", top: "35%" }} />
      <Popover.Portal container={usePortal()}>
        <Popover.Content
          className={styles.card}
          side={fitsAsMeant ? side : "bottom"}
          sideOffset={14}
          collisionPadding={12}
          updatePositionStrategy="always"
          aria-label={t(title)}
        >
          <div aria-live="polite">
            <h2>{t(title)}</h2>
            <p>{t(body)}</p>
          </div>
          <div className={styles.buttons}>
            <Button
              size="small"
              variant="primary"
              onClick={isLast ? closeDialog : () => setIndex(index + 1)}
            >
              {t(isLast ? sharedWords.done : text.next)}
            </Button>
            <Button
              size="small"
              variant="quiet"
              onClick={index > 0 ? () => setIndex(index - 1) : closeDialog}
            >
              {t(index > 0 ? text.back : sharedWords.skip)}
            </Button>
            <span>{`${index + 1} / ${stops.length}`}</span>
          </div>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
};
