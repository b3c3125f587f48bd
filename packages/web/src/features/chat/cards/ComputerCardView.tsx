import {
  type ComputerCard,
  type ComputerStep,
  describeGesture,
  type Localized,
} from "@dsh-crew/domain";
import { Check, CircleSlash, Image, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { blobUrl } from "../../../data/blobs.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { Disclosure } from "../../../ui/Disclosure.tsx";
import { useText } from "../../../ui/language.ts";
import { Lightbox } from "../../../ui/Lightbox.tsx";
import { Spinner } from "../../../ui/Spinner.tsx";
import { CardFrame } from "./CardFrame.tsx";
import { computerLooks } from "./looks.ts";
import styles from "./ComputerCard.module.css";

const text = {
  steps: (count: number): Localized => ({
    en: count === 1 ? "1 step" : `${count} steps`,
    zh: `${count} 步`,
  }),
  earlier: { en: "Earlier steps", zh: "之前的步骤" },
  screenshot: (step: number): Localized => ({
    en: `Screenshot of step ${step}`,
    zh: `第 ${step} 步的截图`,
  }),
};

const troubles: Partial<Record<ComputerStep["status"], Localized>> = {
  failed: { en: "Failed", zh: "失败" },
  cut: { en: "Cut short", zh: "已中断" },
};

const marks: Record<ComputerStep["status"], ReactElement> = {
  running: <Spinner size={14} />,
  done: <Check size={14} />,
  failed: <X size={14} color="var(--danger)" />,
  refused: <CircleSlash size={14} />,
  cut: <CircleSlash size={14} />,
};

const latestSteps = 4;

export const ComputerCardView = ({ card }: { card: ComputerCard }): ReactElement => {
  const t = useText();
  const [enlarged, setEnlarged] = useState<number>();
  const look = computerLooks[card.surface];
  const shots = card.steps.flatMap(({ id, screenshot }, index) => {
    if (!screenshot) return [];
    const src = blobUrl(screenshot.hash, screenshot.mediaType);
    return [{ id, src, name: t(text.screenshot(index + 1)) }];
  });
  const latest = shots.at(-1);

  const listOf = (steps: ReadonlyArray<ComputerStep>): ReactElement => (
    <ol className={styles.steps}>
      {steps.map((step) => {
        const shotIndex = shots.findIndex(({ id }) => id === step.id);
        const shot = shots[shotIndex];
        const trouble = troubles[step.status];
        return (
          <li key={step.id} data-status={step.status}>
            {marks[step.status]}
            <span>{t(describeGesture(step))}</span>
            {trouble && <small>{t(trouble)}</small>}
            {shot && (
              <IconButton
                size="small"
                icon={Image}
                label={shot.name}
                onClick={() => setEnlarged(shotIndex)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );

  return (
    <CardFrame
      icon={look.icon}
      title={t(look[card.status])}
      outcome={t(text.steps(card.steps.length))}
    >
      {latest && (
        <button type="button" className={styles.shot} onClick={() => setEnlarged(shots.length - 1)}>
          <img src={latest.src} alt={latest.name} />
        </button>
      )}
      <div>
        {card.steps.length > latestSteps && (
          <Disclosure summary={t(text.earlier)}>
            {listOf(card.steps.slice(0, -latestSteps))}
          </Disclosure>
        )}
        {listOf(card.steps.slice(-latestSteps))}
      </div>
      {enlarged !== undefined && (
        <Lightbox images={shots} start={enlarged} onClose={() => setEnlarged(undefined)} />
      )}
    </CardFrame>
  );
};
